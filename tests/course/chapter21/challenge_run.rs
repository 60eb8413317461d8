//! A scripted run of challenge 21, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_punches_a_tune_or_says_why_not() {
    let script = "c1 c1/Star: c1 c1 h1/Star: c1 c1 g1 g1 a1 a1 g2 f1 f1 e1 e1 d1 d1 c2/quit/";
    let text = snapshot("challenge", challenge::play, script);
    assert!(text.contains("Sorry, note 3: 'h'") && text.contains("c |O=O=--"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
    let text = transcript(7, "\x1b[2J: c1\nSong: \x1b[2J\n", challenge::play);
    assert!(text.contains("c |O=|") && !text.contains('\x1b'));
}
