//! A scripted run of challenge 25, which the chapter's page shows.

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn only_the_right_centre_fills_the_diagonal() {
    let text = snapshot("challenge", challenge::play, "1/41/");
    assert!(text.contains("10 of 19.\nWhich") && text.contains("19 of 19.\nYou win"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "41/", 0, "99999999999");
}
