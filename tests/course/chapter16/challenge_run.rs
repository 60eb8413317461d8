//! Scripted runs of challenge 16. The chapter's page shows the first.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn tiles_slide_and_merge() {
    snapshot("challenge", challenge::play, "l/dldldldl/help/quit/");
}

#[test]
fn going_round_and_round_wins_some_games_and_loses_others() {
    let moves = "l\nd\nr\nu\n".repeat(200);
    let games: String = (0..20).map(|seed| transcript(seed, &moves, challenge::play)).collect();
    for ending in ["One more merge", "You win!", "You lose."] {
        assert!(games.contains(ending), "{ending}");
    }
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
