//! Scripted runs of chapter 3. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_shows_the_raw_ocean() {
    snapshot("run", chapter::play, "7/1/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "7/1/", 0, "10");
    asks_again(chapter::play, "7/1/", 1, "4");
}
