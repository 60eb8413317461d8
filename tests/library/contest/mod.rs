//! The contest: its rules, its arenas and bots, its protocol and its replays.

mod bots;
mod front_ends;
mod protocol;
mod replay;
mod rules;

use gridquest::contest::bots::{Greedy, Random};
use gridquest::contest::{Arena, Bot, Game, Order, View, play_match};
use gridquest::path::Direction;
use gridquest::rand::RngExt;
use gridquest::rand::seq::IndexedRandom;

use crate::seeded::rng;

fn arena(picture: &str) -> Arena {
    Arena::parse(&picture.replace('/', "\n")).unwrap()
}

/// A match in a drawn arena, in which every kind of thing is likely to happen.
fn lively_match(seed: u64) -> Game {
    let mut rng = rng(seed);
    let (arena, mut wanderer) = (Arena::draw(&mut rng), Random::new(&mut rng));
    let mut thrower = |view: &View| match rng.random_ratio(1, 5) {
        true => Order::Throw(*Direction::STRAIGHT.choose(&mut rng).unwrap()),
        false => Greedy.order(view),
    };
    let arena = if seed.is_multiple_of(4) { arena.alone() } else { arena };
    play_match(&arena, [&mut thrower, &mut wanderer])
}

/// Waits until this turn, and then forfeits for this reason.
struct FailsOn(usize, &'static str);

impl Bot for FailsOn {
    fn order(&mut self, _: &View) -> Order {
        Order::Wait
    }

    fn try_order(&mut self, view: &View) -> Result<Order, String> {
        if view.turn < self.0 { Ok(Order::Wait) } else { Err(self.1.to_string()) }
    }
}
