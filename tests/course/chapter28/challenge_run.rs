//! A scripted run of challenge 28, which the chapter's page shows.

use gridquest::console::{Console, transcript};

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_likeliest_letter_is_a_miss() {
    let text = snapshot("challenge", challenge::play, "hint/a/e/o/hint/quit/");
    assert!(text.contains("a is a miss."));
}

/// Plays on, always with the letter that the hint names, until the first game ends.
fn follow_the_hints(play: fn(&mut Console)) -> String {
    let mut typed = String::new();
    loop {
        typed += "hint\n";
        let text = transcript(7, &typed, play);
        if text.contains("Here is another.") {
            return text;
        }
        typed += &format!("{}\n", &text.rsplit_once("With ").unwrap().1[..1]);
    }
}

#[test]
fn the_cheat_can_be_beaten_and_can_win() {
    assert!(follow_the_hints(challenge::play).contains("You have cornered me."));
    let text = transcript(7, "q\nq\nx\nz\nj\nv\ny\nu\nw\nq\n", challenge::play);
    assert!(text.contains("You have tried that one.") && text.contains("You lose."));
    assert!(text.contains("q is a miss. Last time it was a miss."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
