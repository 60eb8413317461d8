//! Scripted runs of chapter 5. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_hides_as_many_chests_as_fit() {
    snapshot("run", chapter::play, "3/y/901/y/900/n/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
