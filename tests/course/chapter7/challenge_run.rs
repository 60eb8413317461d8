//! A scripted run of challenge 7, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_day_has_six_throws() {
    let text = snapshot("challenge", challenge::play, "n/y/y/y/y/n/");
    assert!(text.contains("You sail home with 126 coins"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
