//! Scripted runs of chapter 26. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, stage_survives_odd_lines};

#[test]
fn it_races_the_two_searches() {
    let text = snapshot("run", chapter::play, "");
    assert_eq!(text.matches("Found the nut in 19 moves.").count(), 2);
    snapshot("clear", chapter::play, "clear/");
}

#[test]
fn it_survives_odd_lines() {
    stage_survives_odd_lines(chapter::play);
}
