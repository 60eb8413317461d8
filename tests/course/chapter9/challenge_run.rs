//! A scripted run of challenge 9, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_game_is_played_to_the_last_coin() {
    let text = snapshot("challenge", challenge::play, "1/9/1/1/1/1/1/n/");
    assert!(text.contains("You 0, the parrot 1."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
