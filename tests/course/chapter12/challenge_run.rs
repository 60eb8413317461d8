//! A scripted run of challenge 12, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_questions_leave_one_number() {
    let text = snapshot("challenge", challenge::play, "1 2/3 7/2 4/4 0/2 3/1 4/");
    assert!(text.contains("Only 4 is left. Questions asked: 6."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
