//! Scripted runs of chapter 19. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_is_won_after_going_back() {
    let text = snapshot("run", chapter::play, "rrdd/bb/ullllddd/rurdrru/");
    assert!(text.contains("You win!"));
}

#[test]
fn it_refuses_a_hop_and_keeps_the_trail() {
    let text = snapshot("refused", chapter::play, "b/l/U U/d/help/QUIT/");
    assert_eq!(text.matches("head -> (2, 0) -> (2, 1) -> None").count(), 3);
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
