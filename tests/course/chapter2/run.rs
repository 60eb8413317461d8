//! Scripted runs of chapter 2. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_dives_for_chests() {
    snapshot("run", chapter::play, "17/8/4/4/17/8/////");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "17/8/", 0, "60");
    asks_again(chapter::play, "17/8/", 1, "15");
}
