//! A scripted run of challenge 32, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_turtle_draws_and_refuses_what_it_does_not_know() {
    let text = snapshot("challenge", challenge::play, "spiral, forward 4/jump/");
    assert_eq!((text.matches('@').count(), text.matches("Sorry").count()), (2, 1));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
