//! Scripted runs of chapter 1. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_plots_a_point_or_refuses_it() {
    snapshot("run", chapter::play, "8/3/");
    snapshot("corner", chapter::play, "60/15/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
