//! A scripted run of challenge 5. The chapter's page shows a part of it.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_plays_through_the_deck() {
    snapshot("challenge", challenge::play, "y/n/y/y/n/y/n/y/n/y/n/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
