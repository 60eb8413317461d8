//! A scripted run of challenge 27, which the chapter's page shows.

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn each_sort_wins_some_races() {
    let text = snapshot("challenge", challenge::play, "2/2/2/2/2/");
    assert!(text.contains("You win the bet.") && text.contains("You lose the bet."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "1/", 0, "3");
}
