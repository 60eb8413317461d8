//! A scripted run of challenge 3. The chapter's page shows a part of it.

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn full_rows_drain_and_sand_beside_the_tank_is_spilled() {
    snapshot("challenge", challenge::play, "2/7/4/0/9/10/5/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "2/", 0, "10");
}
