//! Chapter 29: Ferrets and stones

#[allow(dead_code)]
#[path = "chapter28.rs"]
mod chapter28;
pub use chapter28::*;

use std::collections::HashMap;
use std::iter;

use gridquest::contest::bots::{Greedy, Idle};
pub use gridquest::contest::{Arena, Bot, Game, Order, Practice, Stone, View, bots, rules};
use rand::SeedableRng;

pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

/// Anything that can cost a squirrel fuel.
pub trait Threat {
    /// The cells on which your squirrel would be hurt, if it ended the coming turn there.
    fn cells(&self, view: &View) -> Vec<Point>;

    /// The fuel that it would lose.
    fn damage(&self) -> usize;
}

impl Threat for Stone {
    fn cells(&self, view: &View) -> Vec<Point> {
        self.ahead(view.map).take(rules::STONE_SPEED).collect()
    }

    fn damage(&self) -> usize {
        rules::STONE_DAMAGE
    }
}

pub struct Ferret {
    pub at: Point,
}

impl Threat for Ferret {
    fn cells(&self, view: &View) -> Vec<Point> {
        let next = rules::ferret_step(view.map, self.at, view.turn);
        // A squirrel that changes places with a ferret is bitten on the way.
        if next == view.you.at && next != self.at { vec![next, self.at] } else { vec![next] }
    }

    fn damage(&self) -> usize {
        rules::BITE_DAMAGE
    }
}

/// Every stone and every ferret, in one list.
pub fn threats(view: &View) -> Vec<Box<dyn Threat>> {
    // After `let game = Game::new(&Arena::parse("1f.f.n").unwrap());`,
    // `threats(&game.view(0)).len()` gives `2`.
    // In such a picture, 1 is your squirrel, 2 its rival, f a ferret and n a nut.
    // Lab (2 points): box each stone of the view, and a Ferret for each of its ferrets.
    let mut threats: Vec<Box<dyn Threat>> = Vec::new();
    for &stone in view.stones {
        threats.push(Box::new(stone));
    }
    for &at in view.ferrets {
        threats.push(Box::new(Ferret { at }));
    }
    threats
}

/// The fuel that your squirrel would lose on each cell. A safe cell is not in the map.
pub fn danger(threats: &[Box<dyn Threat>], view: &View) -> HashMap<Point, usize> {
    // After `let game = Game::new(&Arena::parse("1f.n").unwrap()); let view = game.view(0);`,
    // `danger(&threats(&view), &view)` gives `{Point { x: 2, y: 0 }: 15}`.
    // Lab (2 points): add the damage of each threat to the entry of each of its cells.
    let mut danger = HashMap::new();
    for threat in threats {
        for cell in threat.cells(view) {
            *danger.entry(cell).or_insert(0) += threat.damage();
        }
    }
    danger
}

/// A bot that throws a stone whenever its rival is in range.
pub struct Bully {
    /// The bot that it obeys the rest of the time.
    pub otherwise: Box<dyn Bot>,
}

impl Bot for Bully {
    fn order(&mut self, view: &View) -> Order {
        match aim(view) {
            Some(direction) => Order::Throw(direction),
            None => self.otherwise.order(view),
        }
    }
}

/// The direction in which a stone would reach the rival in this turn, if the rival is not out.
pub fn aim(view: &View) -> Option<Direction> {
    // After `let game = Game::new(&Arena::parse("1.2n").unwrap());`,
    // `aim(&game.view(0))` gives `Some(Right)`.
    // Lab (2 points): in each straight direction, step as far as a stone flies. Walls stop it.
    let rival = view.rival.filter(|rival| !rival.is_out())?;
    for direction in Direction::STRAIGHT {
        let mut cell = view.you.at;
        for _ in 0..rules::STONE_SPEED {
            let Some(next) = rules::step(view.map, cell, direction) else { break };
            if next == rival.at {
                return Some(direction);
            }
            cell = next;
        }
    }
    None
}

/// A bot with several moods, each of which is a bot. It needs at least one.
pub struct Moody {
    pub moods: Vec<Box<dyn Bot>>,
}

/// How many turns a mood lasts.
pub const MOOD_TURNS: usize = 4;

impl Bot for Moody {
    fn order(&mut self, view: &View) -> Order {
        // After `let game = Game::new(&Arena::parse("1.n").unwrap());
        // let mut view = game.view(0); view.turn = 5;
        // let mut moody = Moody { moods: vec![Box::new(Idle), Box::new(Greedy)] };`,
        // `moody.order(&view)` gives `Move(Right)`.
        // Lab (2 points): ask the first mood on turns 1 to 4, the next on 5 to 8, and so on, round.
        let index = (view.turn - 1) / MOOD_TURNS % self.moods.len();
        self.moods[index].order(view)
    }
}

/// A rival that races for the nuts, picks a fight, and now and then takes a nap.
pub fn rascal() -> Box<dyn Bot> {
    let bully = Bully { otherwise: Box::new(Greedy) };
    let sleepy = Bully { otherwise: Box::new(Idle) };
    let moods: Vec<Box<dyn Bot>> =
        vec![Box::new(Greedy), Box::new(Greedy), Box::new(bully), Box::new(sleepy)];
    Box::new(Moody { moods })
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    Practice::new(Arena::draw(&mut rng))
        .followed_by(iter::repeat_with(move || Arena::draw(&mut rng)))
        .against("Rascal", rascal)
        .warning_of(|view| danger(&threats(view), view))
        .play_in_window(console);
}

fn main() {
    gridquest::console::run(play);
}
