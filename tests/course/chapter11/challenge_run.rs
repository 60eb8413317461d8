//! A scripted run of challenge 11, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn both_doors_open() {
    let text = snapshot("challenge", challenge::play, "1 5/1 6/2 4/2 7/3 6/1 3/2 2/3 1/");
    assert!(text.contains("The gold is yours"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
