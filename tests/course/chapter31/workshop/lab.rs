//! Checks for chapter 31.

#[allow(dead_code)]
#[path = "../../../../examples/chapter31.rs"]
pub mod chapter;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};

use chapter::{Entrant, Pairing};
use gridquest::contest::{Arena, Bot, Order, Standings, View, bots, play_match};
use gridquest::path::Direction;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::check::meeting::Meeting;
use crate::check::*;

fn list(pairings: impl IntoIterator<Item = Pairing>) -> String {
    let line = |Pairing { seed, sides }| format!("\n  seed {seed}, sides {sides:?}");
    let mut lines: Vec<String> = pairings.into_iter().map(line).collect();
    lines.sort();
    if lines.is_empty() { "none".to_string() } else { lines.concat() }
}

#[test]
fn each_pair_meets_twice_in_each_arena() {
    let examples = [(2, vec![7]), (3, vec![7]), (2, vec![7, 8]), (1, vec![7])];
    check("pairings", examples, (0..4_usize, vec(0..9_u64, 0..3)), |case, (entrants, seeds)| {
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

#[test]
fn a_worker_empties_the_queue_and_plays_with_it_unlocked() {
    static QUEUE: Mutex<Vec<Pairing>> = Mutex::new(Vec::new());
    static WAS_LOCKED: AtomicBool = AtomicBool::new(false);
    let spy = || {
        WAS_LOCKED.fetch_or(QUEUE.try_lock().is_err(), Ordering::Relaxed);
        quitter()
    };
    let entrants =
        [Entrant { name: "A", make: spy }, Entrant { name: "B", make: || Box::new(bots::Idle) }];
    check("work", [both_ways(), vec![]], some_pairings(), |case, pairings| {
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

#[test]
fn the_threads_play_at_the_same_time_and_every_match_is_recorded() {
    static MEETING: Meeting = Meeting::new();
    let spy = || {
        MEETING.arrive();
        quitter()
    };
    let entrants =
        [Entrant { name: "A", make: spy }, Entrant { name: "B", make: || Box::new(bots::Idle) }];
    let examples = [(both_ways(), 2), (both_ways(), 1), (vec![], 3)];
    check(
        "play_on_threads",
        examples,
        (some_pairings(), 1..4_usize),
        |case, (pairings, threads)| {
            let count = pairings.len();
            case.show(format!("play_on_threads, with {count} pairings and threads = {threads}"));
            MEETING.expect(count.min(threads));
            let got = chapter::play_on_threads(&entrants, pairings.clone(), threads);
            let (failed, used) =
                (MEETING.failed(), HashSet::<_>::from_iter(MEETING.arrivals()).len());
            MEETING.expect(0);
            same(table(&chapter::play_in_turn(&entrants, pairings)), table(&got))?;
            if failed {
                return wrong("threads that play at the same time", "one match after another");
            }
            same(format!("{} at work", count.min(threads)), format!("{used} at work"))
        },
    );
}

#[test]
fn a_winner_is_clear_from_a_lead_of_the_margin_on() {
    let arena = Arena::parse("1n..2").unwrap();
    let won = play_match(&arena, [&mut bots::Greedy, &mut bots::Idle]);
    let examples = [[9, 0], [2, 1], [0, 9], [4, 0], [20, 15]];
    check("clear_winner", examples, [1..20_usize, 0..20_usize], |case, wins| {
        let mut standings = Standings::new(["A", "B"]);
        (0..wins[0]).for_each(|_| standings.record([0, 1], &won));
        (0..wins[1]).for_each(|_| standings.record([1, 0], &won));
        let margin = standings.margin();
        case.show(format!("clear_winner, with a margin of {margin}:{}", table(&standings)));
        let is_clear = |index: usize| 2 * wins[index] >= 2 * wins[1 - index] + margin;
        let expected = (0..2).find(|&index| is_clear(index)).map(|index| ["A", "B"][index]);
        same(format!("{expected:?}"), format!("{:?}", chapter::clear_winner(&standings)))
    });
}
