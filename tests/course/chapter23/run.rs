//! Scripted runs of chapter 23. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_draws_the_way_to_any_cell() {
    let text = snapshot("run", chapter::play, "2/8 4/0 8/1 1/13 0/");
    assert!(text.contains("Moves: 21 by lists, and 21 by parents."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "2/", 0, "7");
}
