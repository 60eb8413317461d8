//! Scripted runs of chapter 1. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_asks_until_the_point_is_on_the_board() {
    snapshot("run", chapter::play, "8/3/");
    snapshot("corner", chapter::play, "60/59/15/14/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "8/3/", 0, "60");
    asks_again(chapter::play, "8/3/", 1, "15");
}
