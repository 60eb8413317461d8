//! A scripted run of challenge 23, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn one_search_solves_both_puzzles() {
    let text = snapshot("challenge", challenge::play, "hog/hug/hut/nut/y/");
    assert!(text.contains("Your moves: 4. The fewest: 3,"));
    assert_eq!(text.matches("~~~~~").count(), 8);
}

#[test]
fn every_ladder_can_be_climbed() {
    for seed in 0..4 {
        assert!(transcript(seed, "quit\nn\n", challenge::play).contains("The fewest: "));
    }
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
