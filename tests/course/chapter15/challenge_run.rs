//! A scripted run of challenge 15, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn both_bots_can_be_beaten() {
    let text = snapshot("challenge", challenge::play, "r/s/r/p/s/p/r/");
    assert!(text.contains("You beat both!"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
