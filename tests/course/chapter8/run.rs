//! Scripted runs of chapter 8. Its page shows parts of the snapshots.

use gridquest::console::transcript;

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_says_what_is_wrong_with_a_line() {
    let script = "help/3/forty 2/-1 0/60 0/99999999999999999999 1/(10, 3)/10 3/² 1/ QUIT/";
    snapshot("run", chapter::play, script);
    snapshot("comma", chapter::play, "3, 4,/quit/");
}

#[test]
fn it_ends_when_all_the_chests_are_found() {
    let text = transcript(7, "8 1\n17 8\n3 7\n", chapter::play);
    assert!(text.ends_with("You have found all the chests!\n"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
