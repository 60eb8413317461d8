//! A scripted run of challenge 24, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_signposts_lead_to_all_three_landmarks() {
    let (to_inn, to_tower) = ("r".repeat(20) + &"d".repeat(9), "l".repeat(37) + "u");
    let script = format!("rrrrrrrrrrrrddd/rrrrrrruu/{to_inn}/{to_tower}/");
    let text = snapshot("challenge", challenge::play, &script);
    assert!(text.matches("You have found it!").count() == 3 && text.ends_with("the fog lifts.\n"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
