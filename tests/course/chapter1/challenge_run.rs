//! A scripted run of challenge 1, which the chapter's page shows.

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn four_throws_close_in_on_the_shoal() {
    let text = snapshot("challenge", challenge::play, "0/0/10/4/20/4/21/7/");
    assert!(text.contains("You keep 120 fish."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "0/0/", 0, "60");
}
