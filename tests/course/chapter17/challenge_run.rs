//! Scripted runs of challenge 17. The chapter's page shows the first.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn only_the_fewest_coins_score() {
    let text = snapshot("challenge", challenge::play, "10 10 6/10 10 6 6/quit/");
    assert!(text.contains("none takes fewer coins"));
}

#[test]
fn a_longer_way_is_shown_the_best() {
    let text = transcript(7, "30 2\n10 10 10 1 1\n", challenge::play);
    assert!(text.contains("Use only these") && text.contains("ways is 6 6 10 10."), "{text}");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
