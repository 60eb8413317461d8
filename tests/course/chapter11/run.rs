//! Scripted runs of chapter 11. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_plays_by_the_players_settings() {
    snapshot("run", chapter::play, "y/30/7/2/2/14 3/14 3/");
    snapshot("refused", chapter::play, "n/0/2/2/5/4/quit/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "n/2/2/4/9/", 1, "101");
    asks_again(chapter::play, "n/2/2/4/9/", 3, "5");
    asks_again(chapter::play, "n/2/2/4/9/", 4, "0");
}
