//! A scripted run of challenge 14, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{asks_again, snapshot, survives_odd_lines};

#[test]
fn three_discs_move_in_seven_moves() {
    let script = "3/0 2/0 2/0 1/2 1/0 2/1 0/1 2/0 2/n/";
    let text = snapshot("challenge", challenge::play, script);
    assert!(text.contains("Disc 2 is too large.") && text.contains("The first record is 7 moves."));
}

#[test]
fn a_second_player_can_take_the_record() {
    let script = "2/0 2/2 1/0 2/1 2/y/1 0/7 0/0 1/0 2/1 2/n/".replace('/', "\n");
    let text = transcript(7, &script, challenge::play);
    assert!(text.contains("That peg is empty.") && text.contains("There is no peg 7."));
    assert!(text.contains("Player 2 took 3 moves.\nThat beats the record of Player 1!"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(challenge::play, "2/", 0, "7");
}
