//! Scripted runs of chapter 32. Its page shows parts of the snapshot.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_match_is_played_in_text_and_then_shown() {
    let text = snapshot("run", chapter::play, "");
    assert!(text.contains("\ngo\nThe bot says:\n") && text.contains("won!"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
