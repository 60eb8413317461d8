//! Scripted runs of chapter 14. Its page shows parts of the snapshots.

use gridquest::console::transcript;
use rand::SeedableRng;

use super::chapter::{self, Board, Cell, GameRng};
use crate::script::{record, snapshot, survives_odd_lines};

/// What is typed for each cell of each player's fleet with seed 7. The General comes last.
fn fleets() -> [Vec<String>; 2] {
    let mut rng = GameRng::seed_from_u64(7);
    [Board::new(&mut rng), Board::new(&mut rng)].map(|board| {
        let mut cells: Vec<Cell> = board.reveal().into_iter().map(|(cell, _)| cell).collect();
        let ships = cells.len() - 1;
        cells[..ships].sort_by_key(|cell| (cell.layer as usize, cell.point.y, cell.point.x));
        let line = |Cell { point, layer }| format!("{} {} {}", point.x, point.y, layer.name());
        cells.into_iter().map(line).map(|line| line.to_lowercase()).collect()
    })
}

#[test]
fn it_is_won_by_hitting_the_general() {
    let [first, second] = fleets();
    let (submarine, destroyer, general) = (&second[0], &second[6], second.last().unwrap());
    let script = format!("{submarine}/show//{}/{destroyer}/0 0 air/{general}/", first[6]);
    assert!(snapshot("run", chapter::play, &script).ends_with("Player 1 wins!\n"));
}

#[test]
fn it_is_won_by_destroying_the_rest() {
    let [first, _] = fleets();
    let misses = (0..).map(|n| format!("{} {} sea", n % 8, n / 8));
    let script: String = misses.zip(&first[..26]).map(|(a, b)| format!("{a}\n{b}\n")).collect();
    assert!(transcript(7, &script, chapter::play).ends_with("Player 2 wins!\n"));
}

#[test]
fn it_refuses_bad_shots_for_free() {
    let script =
        "0 0 0\n0 0 0\n0 0 deep\n8 0 air\n-1 0 sea\n3 2\n3 4 5\nsea 3 2\nhelp\n(3, 4, AIR)\n";
    let text = transcript(7, script, chapter::play);
    let is_text = |line: &&str| line.starts_with(char::is_alphabetic) || line.starts_with('(');
    record("refused", &text.lines().filter(is_text).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_shot_that_is_typed_while_the_fleet_shows_is_not_dropped_in_silence() {
    let text = transcript(7, "show\n3 4 sea\n", chapter::play);
    assert!(text.ends_with("No shot was fired.\nPlayer 1, fire where? \n"), "{text}");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
