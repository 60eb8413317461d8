//! Where the ferrets and stones will go: what a player is warned of, and the champion dodges.

use std::collections::HashMap;

use super::View;
use super::rules::{self, BITE_DAMAGE, STONE_DAMAGE, STONE_SPEED};
use crate::coordinates::Point;

/// The fuel that a squirrel would lose by ending the coming turn on each cell.
pub type Danger = HashMap<Point, usize>;

/// The dangers of one turn, apart from stones that are not thrown yet.
pub struct Forecast {
    /// Each ferret's cell before and after its step.
    ferrets: Vec<(Point, Point)>,
    /// The cells that stones enter, sorted. A large map may have tens of thousands.
    stones: Vec<Point>,
}

impl Forecast {
    /// For this many turns after the coming one.
    pub fn new(view: &View, later: usize) -> Forecast {
        let step = |(_, from), turn| (from, rules::ferret_step(view.map, from, turn));
        let last_step = |&at| (view.turn..=view.turn + later).fold((at, at), step);
        let flights = view.stones.iter().map(|stone| stone.ahead(view.map));
        let stones = flights.flat_map(|cells| cells.skip(later * STONE_SPEED).take(STONE_SPEED));
        let mut stones: Vec<Point> = stones.collect();
        stones.sort();
        Forecast { ferrets: view.ferrets.iter().map(last_step).collect(), stones }
    }

    /// The fuel that a squirrel loses if it goes from one cell to the other in this turn.
    pub fn damage(&self, from: Point, to: Point) -> usize {
        let bites = self.ferrets.iter().filter(|&&step| step.1 == to || step == (to, from));
        let first = self.stones.partition_point(|&cell| cell < to);
        let hits = self.stones[first..].iter().take_while(|&&cell| cell == to);
        bites.count() * BITE_DAMAGE + hits.count() * STONE_DAMAGE
    }
}

/// Where the stones and ferrets go next. A squirrel at `from` must not change places with a ferret
/// either.
pub fn find(view: &View, from: Option<Point>) -> Danger {
    let forecast = Forecast::new(view, 0);
    let ferrets = forecast.ferrets.iter().flat_map(|&(before, after)| [before, after]);
    let cells = ferrets.chain(forecast.stones.iter().copied());
    let damages = cells.map(|cell| (cell, forecast.damage(from.unwrap_or(cell), cell)));
    damages.filter(|&(_, damage)| damage > 0).collect()
}

/// Will each ferret throw a stone in the coming turn?
pub fn ferrets_will_throw(view: &View) -> bool {
    !view.ferrets.is_empty() && view.turn.is_multiple_of(rules::FERRET_THROW_INTERVAL)
}
