//! Chapter 31: The tournament

#[allow(dead_code)]
#[path = "chapter30.rs"]
mod chapter30;
pub use chapter30::*;

use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

pub use gridquest::contest::Standings;
use rand::{RngExt, SeedableRng};

/// A name, and the function that makes a fresh bot for each match.
pub struct Entrant {
    pub name: &'static str,
    pub make: fn() -> Box<dyn Bot>,
}

pub const ENTRANTS: [Entrant; 4] = [
    Entrant { name: "Greedy", make: || Box::new(bots::Greedy) },
    Entrant { name: "Rascal", make: rascal },
    Entrant { name: "Forager", make: || Box::new(Forager::new(1)) },
    Entrant { name: "Rusher", make: || Box::new(Forager::new(2)) },
];

/// A match to be played: the seed of its arena, and the index of the entrant on each side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pairing {
    pub seed: u64,
    pub sides: [usize; 2],
}

/// In each arena, every entrant meets every other twice: once from each side.
pub fn pairings(entrants: usize, seeds: &[u64]) -> Vec<Pairing> {
    // `pairings(3, &[7]).len()` gives `6`.
    // Lab (2 points): for each seed, take every two different indices, in both orders.
    let mut pairings = Vec::new();
    for &seed in seeds {
        for first in 0..entrants {
            for second in (0..entrants).filter(|&second| second != first) {
                pairings.push(Pairing { seed, sides: [first, second] });
            }
        }
    }
    pairings
}

pub fn play_pairing(entrants: &[Entrant], pairing: Pairing) -> Game {
    let arena = Arena::draw(&mut GameRng::seed_from_u64(pairing.seed));
    let [mut first, mut second] = pairing.sides.map(|index| (entrants[index].make)());
    play_match(&arena, [first.as_mut(), second.as_mut()])
}

/// Plays one match after another, on this thread.
pub fn play_in_turn(entrants: &[Entrant], pairings: Vec<Pairing>) -> Standings {
    let mut standings = Standings::new(entrants.iter().map(|entrant| entrant.name));
    for pairing in pairings {
        standings.record(pairing.sides, &play_pairing(entrants, pairing));
    }
    standings
}

/// Plays matches from the queue until it is empty, and sends each result.
pub fn work(entrants: &[Entrant], queue: &Mutex<Vec<Pairing>>, results: Sender<(Pairing, Game)>) {
    // After `let (sender, receiver) = mpsc::channel();
    // work(&ENTRANTS, &Mutex::new(pairings(2, &[7])), sender);`,
    // `receiver.iter().count()` gives `2`.
    // Lab (3 points): pop a pairing, play it and send both. Do not hold the lock while you play.
    loop {
        let next = queue.lock().unwrap().pop();
        let Some(pairing) = next else { return };
        results.send((pairing, play_pairing(entrants, pairing))).unwrap();
    }
}

/// Plays the matches on this many threads.
pub fn play_on_threads(entrants: &[Entrant], pairings: Vec<Pairing>, threads: usize) -> Standings {
    // `play_on_threads(&ENTRANTS[..2], pairings(2, &[7]), 4).ranked()[0].played` gives `2`.
    // Lab (3 points): spawn scoped threads that work, and record all that comes down the channel.
    let mut standings = Standings::new(entrants.iter().map(|entrant| entrant.name));
    let queue = &Mutex::new(pairings);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..threads {
            let sender = sender.clone();
            scope.spawn(move || work(entrants, queue, sender));
        }
        drop(sender);
        for (pairing, game) in receiver {
            standings.record(pairing.sides, &game);
        }
    });
    standings
}

/// The name of the best of two or more bots, if its lead is too large to be luck.
pub fn clear_winner(standings: &Standings) -> Option<&str> {
    // `clear_winner(&play_in_turn(&ENTRANTS[..2], pairings(2, &[7])))` gives `None`.
    // Lab (1 point): the first of the ranked rows must lead the second by at least the margin.
    let ranked = standings.ranked();
    let lead = ranked[0].points() - ranked[1].points();
    if lead >= standings.margin() { Some(&ranked[0].bot) } else { None }
}

fn report(console: &mut Console, standings: &Standings) {
    console.say("bot       wins  draws  losses  points");
    for row in standings.ranked() {
        let (bot, points) = (&row.bot, row.points());
        console.say(format!("{bot:8}{:6}{:7}{:8}{points:8}", row.wins, row.draws, row.losses));
    }
    console.say(format!("A lead of less than {} points could be luck.", standings.margin()));
    match clear_winner(standings) {
        Some(name) => console.say(format!("{name} is the best.")),
        None => console.say("So there is no clear winner."),
    }
}

/// The most rounds, and the most threads.
const LIMIT: usize = 50;

fn ask_count(console: &mut Console, things: &str, default: usize) -> usize {
    loop {
        let count = console.ask_number(&format!("How many {things}?"), default);
        if (1..=LIMIT).contains(&count) {
            return count;
        }
        console.say(format!("Sorry, it must be from 1 to {LIMIT}."));
    }
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let seeds: Vec<u64> = (0..ask_count(console, "rounds", 2)).map(|_| rng.random()).collect();
    let pairings = pairings(ENTRANTS.len(), &seeds);
    if cfg!(target_family = "wasm") {
        console.say(format!("A page has no threads. {} matches, in turn:", pairings.len()));
        return report(console, &play_in_turn(&ENTRANTS, pairings));
    }
    let threads = ask_count(console, "threads", 4);
    console.say(format!("{} matches:", pairings.len()));
    let start = Instant::now();
    report(console, &play_on_threads(&ENTRANTS, pairings, threads));
    eprintln!("That took {:.2} seconds.", start.elapsed().as_secs_f64());
}

fn main() {
    gridquest::console::run(play);
}
