//! Scripted runs of chapter 7. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_listens_again_after_a_find() {
    snapshot("run", chapter::play, "n/10 3/40 5/8 1/quit/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
