//! A scripted run of challenge 19, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_target_is_hit_at_the_second_try() {
    let text = snapshot("challenge", challenge::play, "a - b/again/d * b/a + d/c * a/");
    assert!(text.ends_with("You hit the target!\n"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
