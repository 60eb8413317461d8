//! Scripted runs of chapter 6. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_draws_both_kinds_of_ring() {
    snapshot("run", chapter::play, "21 0/0 0/quit/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
