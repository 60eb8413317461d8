//! The bots that are built in.

mod champion;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

pub use champion::Champion;

pub use super::bot::Bot;
use super::{Arena, Game, Order, View, rules};
use crate::path::Direction;
use crate::search::{Algorithm, Moves, Searcher};

/// Plays a match to its end, with a bot for each side. An arena for one never asks the second.
///
/// ```
/// use gridquest::contest::{Arena, bots::Idle, play_match, rules};
///
/// let game = play_match(&Arena::parse("1.n.2")?, [&mut Idle, &mut Idle]);
/// assert_eq!(game.turns(), rules::MAX_TURNS);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn play_match(arena: &Arena, [first, second]: [&mut dyn Bot; 2]) -> Game {
    let mut game = Game::new(arena);
    while !game.is_over() {
        let orders = [game.ask(0, first), game.ask(1, second)];
        game.play_turn(orders);
    }
    game
}

/// The names of the built-in bots, weakest first.
pub const NAMES: &[&str] = &["idle", "random", "greedy", "champion"];

/// The built-in bot of this name. Only `random` uses the generator.
///
/// ```
/// use gridquest::contest::bots;
/// use gridquest::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// assert!(bots::NAMES.iter().all(|name| bots::named(name, &mut rng).is_some()));
/// assert!(bots::named("lazy", &mut rng).is_none());
/// ```
pub fn named(name: &str, rng: &mut impl Rng) -> Option<Box<dyn Bot + Send>> {
    match name {
        "idle" => Some(Box::new(Idle)),
        "random" => Some(Box::new(Random::new(rng))),
        "greedy" => Some(Box::new(Greedy)),
        "champion" => Some(Box::new(Champion::default())),
        _ => None,
    }
}

/// Waits.
///
/// ```
/// use gridquest::contest::{Arena, Bot, Game, Order, bots::Idle};
///
/// assert_eq!(Idle.order(&Game::new(&Arena::parse("1n")?).view(0)), Order::Wait);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Idle;

impl Bot for Idle {
    fn order(&mut self, _view: &View) -> Order {
        Order::Wait
    }
}

/// Wanders: it moves to any open cell next to it.
///
/// ```
/// use gridquest::contest::{Arena, Bot, Game, bots::Random};
/// use gridquest::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut bot = Random::new(&mut Xoshiro256PlusPlus::seed_from_u64(7));
/// assert_eq!(bot.order(&Game::new(&Arena::parse("n#1.")?).view(0)).to_string(), "right");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Random {
    rng: Xoshiro256PlusPlus,
}

impl Random {
    /// A bot whose own generator is seeded from this one.
    pub fn new(rng: &mut impl Rng) -> Random {
        Random { rng: Xoshiro256PlusPlus::from_rng(rng) }
    }
}

impl Bot for Random {
    fn order(&mut self, view: &View) -> Order {
        let mut open = Direction::STRAIGHT.to_vec();
        open.retain(|&direction| rules::step(view.map, view.you.at, direction).is_some());
        open.choose(&mut self.rng).map_or(Order::Wait, |&direction| Order::Move(direction))
    }
}

/// Takes the cheapest path to the nearest nut, and ignores all else.
///
/// ```
/// use gridquest::contest::{Arena, Bot, Game, bots::Greedy};
///
/// let game = Game::new(&Arena::parse("n~1..n")?);
/// assert_eq!(Greedy.order(&game.view(0)).to_string(), "right");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Greedy;

impl Bot for Greedy {
    fn order(&mut self, view: &View) -> Order {
        let path = searcher(view).nearest(view.you.at, view.nuts);
        path.and_then(|path| path.moves.first().copied()).map_or(Order::Wait, Order::Move)
    }
}

fn searcher(view: &View) -> Searcher {
    let searcher = Searcher::with_costs(view.map.costs(), Algorithm::Astar, Moves::Straight);
    searcher.expect("A* can search any map")
}
