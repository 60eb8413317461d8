//! Scripted runs of chapter 3. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_shows_the_raw_ocean() {
    snapshot("run", chapter::play, "7/1/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
