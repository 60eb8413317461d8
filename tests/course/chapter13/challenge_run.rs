//! A scripted run of challenge 13, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn following_the_hints_puts_the_lights_out() {
    let text = snapshot("challenge", challenge::play, "y/0 0/4 0/3 1/3 2/4 2/");
    assert!(text.contains("All the lights are out."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
