//! Scripted runs of chapter 7. Its page shows parts of the snapshots.

use gridquest::console::transcript;

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_listens_again_after_a_find() {
    snapshot("run", chapter::play, "n/10 3/40 5/8 1/quit/");
}

#[test]
fn it_ends_when_all_the_chests_are_found() {
    let text = transcript(7, "n\n8 1\n17 8\n3 7\n", chapter::play);
    assert!(text.ends_with("You have found all the chests!\n"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
