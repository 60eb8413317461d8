//! Scripted runs of chapter 22. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_deals_solvable_and_unsolvable_maps() {
    let text = snapshot("run", chapter::play, "y/y/y/y/y/");
    assert!(text.contains("Right: it can.") && text.contains("Wrong: it cannot."));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
