//! The matches of a tournament.

use gridquest::contest::Arena;
use gridquest::rand::rngs::Xoshiro256PlusPlus;
use gridquest::rand::{RngExt, SeedableRng};

/// A match that is to be played.
pub struct Fixture {
    /// Its place in the schedule, from 1.
    pub number: usize,
    /// The index of the entrant on each side.
    pub bots: [usize; 2],
    pub arena: Arena,
    /// For the bot `random`.
    pub seed: u64,
}

/// Every match, in order. All that is random is drawn here, so no thread can change it.
pub fn schedule(bots: usize, rounds: usize, seed: u64) -> impl Iterator<Item = Fixture> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let arenas = (0..rounds).map(move |_| (Arena::draw(&mut rng), rng.random::<u64>()));
    let matches = arenas.flat_map(move |round| {
        let pairs = (0..bots).flat_map(move |a| (a + 1..bots).flat_map(move |b| [[a, b], [b, a]]));
        pairs.map(move |bots| (bots, round.clone()))
    });
    (1..).zip(matches).map(|(number, (bots, (arena, seed)))| Fixture {
        number,
        bots,
        arena,
        seed: seed.wrapping_add(number as u64),
    })
}
