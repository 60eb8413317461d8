//! Scripted runs of chapter 15. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_plays_any_two_players_and_a_new_piece() {
    snapshot("run", chapter::play, "1/3 3 deep/4 4 sea/quit/");
    assert!(snapshot("duel", chapter::play, "2/").contains("The counter wins"));
    assert!(snapshot("airship", chapter::play, "3/show/").contains("1 × Airship"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "2/", 0, "4");
}
