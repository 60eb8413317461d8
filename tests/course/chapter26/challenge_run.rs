//! A scripted run of challenge 26, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_solver_counts_down_to_the_solved_board() {
    let text = snapshot("challenge", challenge::play, "123 456 870/123 046 758/4/5/8/");
    assert!(text.contains("no moves can solve") && text.ends_with("Moves made: 3.\n"));
}

#[test]
fn it_solves_a_hardest_board_and_a_shuffled_one() {
    assert!(transcript(7, "867254301\n", challenge::play).contains("from here: 31."));
    assert!(transcript(7, "\n9\n", challenge::play).contains("That is no tile beside"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
