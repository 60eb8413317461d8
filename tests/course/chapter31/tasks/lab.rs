//! Checks for chapter 31.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};

use gridquest::contest::{Arena, Bot, Order, Standings, View, bots, play_match};
use gridquest::path::Direction;
use proptest::collection::vec;
use proptest::prelude::*;

use super::chapter::{self, Entrant, Pairing};
use crate::check::meeting::Meeting;
use crate::check::*;

fn list(pairings: impl IntoIterator<Item = Pairing>) -> String {
    let line = |Pairing { seed, sides }| format!("\n  seed {seed}, sides {sides:?}");
    let mut lines: Vec<String> = pairings.into_iter().map(line).collect();
    lines.sort();
    if lines.is_empty() { "none".to_string() } else { lines.concat() }
}

/// Each pair meets twice in each arena.
pub fn check_pairings(task: Task) {
    let examples = [(2, vec![7]), (3, vec![7]), (2, vec![7, 8]), (1, vec![7])];
    let random = (0..5_usize, vec(0..9_u64, 0..5));
    task.with_cases(200).check(examples, random, |case, (entrants, seeds)| {
        case.show(format!("pairings({entrants}, &{seeds:?}), in any order"));
        let pairs = (0..entrants).flat_map(|a| (0..a).flat_map(move |b| [[a, b], [b, a]]));
        let expected =
            pairs.flat_map(|sides| seeds.iter().map(move |&seed| Pairing { seed, sides }));
        same(list(expected), list(chapter::pairings(entrants, &seeds)))
    });
}

/// A bot that forfeits at once, by a diagonal move, so that its matches take no time.
fn quitter() -> Box<dyn Bot> {
    Box::new(|_: &View| Order::Move(Direction::UpLeft))
}

fn some_pairings() -> impl Strategy<Value = Vec<Pairing>> {
    let pairing = |first: usize| Pairing { seed: 7, sides: [first, 1 - first] };
    vec((0..2_usize).prop_map(pairing), 0..4)
}

fn both_ways() -> Vec<Pairing> {
    vec![Pairing { seed: 7, sides: [0, 1] }, Pairing { seed: 8, sides: [1, 0] }]
}

/// A worker empties the queue and plays with it unlocked.
pub fn check_work(task: Task) {
    static QUEUE: Mutex<Vec<Pairing>> = Mutex::new(Vec::new());
    static WAS_LOCKED: AtomicBool = AtomicBool::new(false);
    let spy = || {
        WAS_LOCKED.fetch_or(QUEUE.try_lock().is_err(), Ordering::Relaxed);
        quitter()
    };
    let entrants =
        [Entrant { name: "A", make: spy }, Entrant { name: "B", make: || Box::new(bots::Idle) }];
    let examples = [both_ways(), vec![], both_ways().repeat(3)];
    task.with_cases(30).check(examples, some_pairings(), |case, pairings| {
        case.show(format!("work, on a queue of these pairings: {}", list(pairings.clone())));
        QUEUE.clear_poison();
        QUEUE.lock().unwrap().clone_from(&pairings);
        WAS_LOCKED.store(false, Ordering::Relaxed);
        let (sender, receiver) = mpsc::channel();
        chapter::work(&entrants, &QUEUE, sender);
        let results: Vec<_> = receiver.try_iter().collect();
        let sent = results.iter().map(|(pairing, _)| *pairing);
        same(format!("results for {}", list(pairings)), format!("results for {}", list(sent)))?;
        same("0 left in the queue", format!("{} left in the queue", QUEUE.lock().unwrap().len()))?;
        if results.iter().any(|(pairing, game)| game.forfeit(pairing.sides[0]).is_none()) {
            return wrong("each pairing with its own match", "another match");
        }
        if WAS_LOCKED.load(Ordering::Relaxed) {
            return wrong("a queue that other threads can use meanwhile", "a lock during a match");
        }
        Ok(())
    });
}

fn table(standings: &Standings) -> String {
    let rows = standings.ranked().into_iter();
    rows.map(|row| format!("\n  {}: {} played, {} points", row.bot, row.played, row.points()))
        .collect()
}

/// The threads play at the same time and every match is recorded.
pub fn check_play_on_threads(task: Task) {
    static MEETING: Meeting = Meeting::new();
    let spy = || {
        MEETING.arrive();
        quitter()
    };
    let entrants =
        [Entrant { name: "A", make: spy }, Entrant { name: "B", make: || Box::new(bots::Idle) }];
    let examples = [(both_ways(), 2), (both_ways(), 1), (vec![], 3), (both_ways().repeat(2), 4)];
    let random = (some_pairings(), 1..4_usize);
    task.with_cases(30).check(examples, random, |case, (pairings, threads)| {
        let count = pairings.len();
        case.show(format!("play_on_threads, with {count} pairings and threads = {threads}"));
        MEETING.expect(count.min(threads));
        let got = chapter::play_on_threads(&entrants, pairings.clone(), threads);
        let (failed, used) = (MEETING.failed(), HashSet::<_>::from_iter(MEETING.arrivals()).len());
        MEETING.expect(0);
        same(table(&chapter::play_in_turn(&entrants, pairings)), table(&got))?;
        if failed {
            return wrong("threads that play at the same time", "one match after another");
        }
        same(format!("{} at work", count.min(threads)), format!("{used} at work"))
    });
}

/// A winner is clear from a lead of the margin on.
pub fn check_clear_winner(task: Task) {
    let arena = Arena::parse("1n..2").unwrap();
    let won = play_match(&arena, [&mut bots::Greedy, &mut bots::Idle]);
    // How often each bot has beaten the next.
    let examples = [&[9, 0][..], &[2, 1], &[0, 9], &[4, 0], &[20, 15], &[9, 9, 0], &[0, 0, 9]];
    let random = vec(0..20_usize, 2..4).prop_filter("a match", |wins| wins.iter().any(|&n| n > 0));
    task.check(examples.map(Vec::from), random, |case, wins| {
        let names = &["A", "B", "C"][..wins.len()];
        let mut standings = Standings::new(names.iter().copied());
        for (winner, &times) in wins.iter().enumerate() {
            (0..times).for_each(|_| standings.record([winner, (winner + 1) % wins.len()], &won));
        }
        let margin = standings.margin();
        case.show(format!("clear_winner, with a margin of {margin}:{}", table(&standings)));
        let rivals =
            |own: usize| wins.iter().filter(|&&other| 2 * other + margin > 2 * own).count();
        // Each bot is within the margin of itself.
        let expected = wins.iter().position(|&own| rivals(own) == 1).map(|index| names[index]);
        same(format!("{expected:?}"), format!("{:?}", chapter::clear_winner(&standings)))
    });
}
