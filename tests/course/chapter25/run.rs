//! Scripted runs of chapter 25. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, stage_survives_odd_lines};

#[test]
fn it_prints_frames_and_steps_both_ways() {
    let text = snapshot("run", chapter::play, "2//back/wall 4 7/nut 10 7/");
    assert!(text.contains("Found the nut in 19 moves."));
}

#[test]
fn it_survives_odd_lines() {
    stage_survives_odd_lines(chapter::play);
}
