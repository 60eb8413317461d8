//! A scripted run of challenge 8, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_turtle_draws_and_explains_what_it_refuses() {
    let script = "right, forward 6, jump 2 4, left, forward 6/\
        jump 8 1, right, forward 6, jump 12 1, forward 6, jump 3/forward 2/jump 40 0/quit/";
    let text = snapshot("challenge", challenge::play, script);
    assert!(text.contains("I stopped at command 6."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
