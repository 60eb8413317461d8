//! Scripted runs of chapter 11. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_plays_by_the_players_settings() {
    snapshot("run", chapter::play, "y/30/7/2/2/14 3/14 3/");
    snapshot("refused", chapter::play, "n/2/2/5//");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
