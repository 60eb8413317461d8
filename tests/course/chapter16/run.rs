//! Scripted runs of chapter 16. Its page shows parts of the snapshots.

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_refuses_what_breaks_a_rule() {
    snapshot("run", chapter::play, "2 1 o/2 1 x/5 0 o/(1, 4) X/1 4 ./help/quit/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
