//! A scripted run of challenge 6, which the chapter's page shows.

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn aiming_into_the_wind_finds_the_bull() {
    let text = snapshot("challenge", challenge::play, "7 7/11 10/11 10/");
    assert!(text.contains("Your score is 170."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "7 7/", 0, "70 7");
}
