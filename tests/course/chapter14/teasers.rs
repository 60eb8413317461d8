//! The answers to the teasers of chapter 14. Its page includes them from here.

use gridquest::submarines::Settings;
use rand::SeedableRng;

use super::chapter::*;

// It needs a keyboard, so it is only compiled.
#[allow(dead_code)]
fn start_a_game() {
    let settings = Settings::new(12, 8).submarines(3).destroyers(1).jets(2);
    settings.start().expect("this fleet fits");
}

fn accuracy(board: &Board) -> Option<f64> {
    let shots = board.shots();
    if shots.is_empty() {
        return None;
    }
    let good = shots.iter().filter(|&&(_, signal)| signal != Signal::Miss).count();
    Some(good as f64 / shots.len() as f64)
}

#[test]
fn a_kill_and_a_shot_at_its_wreck_are_half_right() {
    let mut board = Board::new(&mut GameRng::seed_from_u64(1));
    assert_eq!(accuracy(&board), None);
    for (cell, _) in board.reveal().into_iter().take(2) {
        board.fire(cell).unwrap();
    }
    assert_eq!(accuracy(&board), Some(0.5));
}
