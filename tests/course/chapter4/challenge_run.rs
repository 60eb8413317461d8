//! A scripted run of challenge 4, which the chapter's page shows.

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn it_prints_a_poster() {
    snapshot("challenge", challenge::play, "1/1250000/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "1/", 0, "3");
}
