//! Scripted runs of chapter 30. Its page shows a part of the snapshot.

use gridquest::contest::Outcome;
use rand::SeedableRng;

use super::chapter::{self, *};
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn the_match_is_shown_in_the_console() {
    let text = snapshot("run", chapter::play, "");
    assert!(text.contains("Forager") && text.contains("won!"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn the_forager_beats_greedy_more_often_than_not() {
    let wins = (0..30).filter(|&seed| {
        let arena = Arena::draw(&mut GameRng::seed_from_u64(seed));
        let game = play_match(&arena, [&mut Forager::new(1), &mut bots::Greedy]);
        game.outcome(0) == Some(Outcome::Win)
    });
    let wins = wins.count();
    assert!(wins > 15, "{wins} of 30");
}
