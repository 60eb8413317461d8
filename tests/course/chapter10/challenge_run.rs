//! A scripted run of challenge 10, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_picture_is_received_and_another_sent() {
    let text = snapshot("challenge", challenge::play, "boat/2~3#2~/7#/3#3/quit/");
    assert!(text.contains("Yes, it is a boat."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
