//! A scripted run of challenge 29, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn each_rule_that_is_kept_brings_another() {
    let text = snapshot("challenge", challenge::play, "acorn/acorn555/quit/");
    assert!(text.contains("ok  It must have at least 8 characters."));
}

#[test]
fn every_total_has_a_password() {
    let mut typed = String::from("21walnut00900tunlaw12\n");
    for digit in 0..=9 {
        typed += &format!("21walnut05{digit}50tunlaw12\n");
    }
    for seed in 0..50 {
        assert!(transcript(seed, &typed, challenge::play).contains("That keeps all 6 rules."));
    }
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
