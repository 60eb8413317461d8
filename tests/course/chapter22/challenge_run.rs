//! A scripted run of challenge 22, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn six_steps_measure_four_litres() {
    let text = snapshot("challenge", challenge::play, "0 5/3 2/0 2/2 0/2 5/3 4/");
    assert!(text.contains("in 6 steps") && text.ends_with("Your hut is saved!\n"));
}

#[test]
fn every_puzzle_is_lost_by_wasting_time() {
    for seed in 0..4 {
        assert!(transcript(seed, &"0 0\n".repeat(20), challenge::play).ends_with("Run!\n"));
    }
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "0 5/", 0, "1 1");
}
