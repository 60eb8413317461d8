//! A scripted run of challenge 18, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_is_solved_after_an_undo() {
    let text = snapshot("challenge", challenge::play, "3 4/undo/2 5 3 2 5 6/");
    assert!(text.ends_with("Moves: 7\nSolved!\n"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
