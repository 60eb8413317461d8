//! Scripted runs of chapter 4. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_draws_the_rulers() {
    snapshot("run", chapter::play, "0/0/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "0/0/", 0, "60");
}
