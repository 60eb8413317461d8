//! Scripted runs of chapter 31. Its page shows the snapshots.

use gridquest::console::transcript;

use super::chapter::{self, *};
use crate::script::snapshot;

#[test]
fn a_short_tournament_has_no_clear_winner() {
    assert!(snapshot("run", chapter::play, "2/4/").contains("no clear winner"));
}

/// The page draws both conclusions from this table.
#[test]
#[ignore = "slow"]
fn a_long_one_puts_both_foragers_above_greedy_but_cannot_tell_them_apart() {
    let text = snapshot("long", chapter::play, "50/4/");
    let number = |start: &str, from_end: usize| -> usize {
        let line = text.lines().find(|line| line.starts_with(start)).unwrap();
        line.split(' ').rev().nth(from_end).unwrap().parse().unwrap()
    };
    let clear_of_greedy = number("Greedy", 0) + number("A lead", 4);
    assert!(number("Forager", 0).min(number("Rusher", 0)) >= clear_of_greedy);
    assert!(text.contains("no clear winner"));
}

#[test]
fn the_standings_are_the_same_on_any_number_of_threads() {
    let matches = pairings(ENTRANTS.len(), &[7]);
    assert_eq!(play_on_threads(&ENTRANTS, matches.clone(), 5), play_in_turn(&ENTRANTS, matches));
}

#[test]
fn it_asks_again_after_odd_lines() {
    let typed = format!("0\n51\n-1 0\n² 1\n\x1b[2J\n{}\n1\n0\n3\n", "9".repeat(5000));
    let text = transcript(7, &typed, chapter::play);
    assert!(text.matches("Sorry").count() == 7 && !text.contains('\x1b'), "{text}");
    assert!(text.contains("12 matches"));
}
