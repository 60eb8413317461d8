//! Scripted runs of challenge 2. The chapter's page shows a part of the snapshot.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn the_snake_grows_and_ends_at_a_wall_or_by_biting_itself() {
    let text = snapshot("challenge", challenge::play, "6/8/");
    assert!(text.contains("You are 4 cells long.") && text.ends_with("You hit the wall.\n"));
    assert!(transcript(7, "4\n", challenge::play).ends_with("You bit yourself.\n"));
}

#[test]
fn every_apple_can_be_eaten() {
    let keys: String = "68484866666662424".chars().flat_map(|key| [key, '\n']).collect();
    assert!(transcript(7, &keys, challenge::play).ends_with("You ate every apple!\n"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "6/8/", 1, "5");
}
