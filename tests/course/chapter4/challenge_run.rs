//! A scripted run of challenge 4, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_prints_a_poster() {
    snapshot("challenge", challenge::play, "1/1250000/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
