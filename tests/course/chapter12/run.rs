//! Scripted runs of chapter 12. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::snapshot;

#[test]
fn it_lets_the_bot_play() {
    snapshot("run", chapter::play, "y/n/");
}
