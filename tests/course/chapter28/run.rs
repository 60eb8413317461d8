//! Scripted runs of chapter 28. Its page shows parts of the snapshot.

use super::chapter;
use crate::script::{snapshot, stage_survives_odd_lines};

#[test]
fn the_cheapest_path_has_more_moves_and_takes_less_fuel() {
    let text = snapshot("run", chapter::play, "");
    assert!(text.contains("Breadth-first: 1 of grass and 5 of mud, for 16 fuel."));
    assert!(text.contains("Dijkstra: 9 of grass and 1 of mud, for 12 fuel."));
}

#[test]
fn it_survives_odd_lines() {
    stage_survives_odd_lines(chapter::play);
}
