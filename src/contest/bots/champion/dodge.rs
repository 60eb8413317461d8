//! Choosing a step by a depth-limited search.
//!
//! Where the ferrets and the stones in the air will be is known. So it tries every way to spend
//! the next few turns, and adds up the fuel, the time and the way that is still to go.

use super::Goal;
use crate::contest::rules::{self, BITE_DAMAGE, STONE_DAMAGE, STONE_SPEED};
use crate::contest::{Order, View};
use crate::coordinates::Point;
use crate::path::Direction::{Down, Left, Right, Up};

const DEPTH: usize = 3;

/// How much fuel is as good as a turn.
const FUEL_PER_TURN: usize = 3;

const ORDERS: [Order; 5] =
    [Order::Move(Right), Order::Move(Left), Order::Move(Down), Order::Move(Up), Order::Wait];

/// The dangers of one turn.
struct Forecast {
    /// Each ferret's cell before and after its step.
    ferrets: Vec<(Point, Point)>,
    /// The cells that stones enter.
    stones: Vec<Point>,
}

impl Forecast {
    /// For each of the next turns.
    fn all(view: &View) -> Vec<Forecast> {
        let mut ferrets = view.ferrets.to_vec();
        let mut forecasts = Vec::new();
        for later in 0..DEPTH {
            let step =
                |&from: &Point| (from, rules::ferret_step(view.map, from, view.turn + later));
            let steps: Vec<(Point, Point)> = ferrets.iter().map(step).collect();
            ferrets = steps.iter().map(|&(_, to)| to).collect();
            let flights = view.stones.iter().map(|stone| stone.ahead(view.map));
            let stones =
                flights.flat_map(|cells| cells.skip(later * STONE_SPEED).take(STONE_SPEED));
            forecasts.push(Forecast { ferrets: steps, stones: stones.collect() });
        }
        forecasts
    }

    /// The fuel that a squirrel loses if it goes from one cell to the other in this turn.
    fn damage(&self, from: Point, to: Point) -> usize {
        let bites = self.ferrets.iter().filter(|&&step| step.1 == to || step == (to, from));
        let hits = self.stones.iter().filter(|&&cell| cell == to);
        bites.count() * BITE_DAMAGE + hits.count() * STONE_DAMAGE
    }
}

pub fn is_safe_to_stay(view: &View) -> bool {
    Forecast::all(view)[0].damage(view.you.at, view.you.at) == 0
}

/// The first order of the cheapest plan.
pub fn best_order(view: &View, goal: &Goal) -> Order {
    let best = search(view, goal, view.you.at, &Forecast::all(view));
    best.map_or(Order::Wait, |(_, order)| order)
}

/// The cost of the cheapest plan from this cell, in fuel, and its first order.
fn search(view: &View, goal: &Goal, from: Point, turns: &[Forecast]) -> Option<(usize, Order)> {
    let Some((forecast, later)) = turns.split_first() else {
        return Some((goal.cost_from(from)? * (1 + FUEL_PER_TURN), Order::Wait));
    };
    let plan = |order| {
        let (to, fuel) = match order {
            Order::Move(direction) => {
                let to = rules::step(view.map, from, direction)?;
                (to, view.map.costs()[to].into())
            }
            _ => (from, 0),
        };
        let rest = if to == goal.at { 0 } else { search(view, goal, to, later)?.0 };
        Some((FUEL_PER_TURN + fuel + forecast.damage(from, to) + rest, order))
    };
    ORDERS.into_iter().filter_map(plan).min_by_key(|&(cost, _)| cost)
}
