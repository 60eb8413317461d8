//! Scripted runs of chapter 4. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_draws_the_rulers() {
    snapshot("run", chapter::play, "0/0/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
