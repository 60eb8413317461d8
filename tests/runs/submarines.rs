//! Part II.

#[path = "../../examples/chapter13.rs"]
mod chapter13;
#[path = "../../examples/chapter14.rs"]
mod chapter14;
#[path = "../../examples/chapter15.rs"]
mod chapter15;

use chapter14::{Board, Cell, Dice, SeedableRng};
use gridquest::console::transcript;

use crate::{record, snapshot, survives_odd_lines};

#[test]
fn chapter13_fills_the_air_with_jets() {
    let sweep: String = (0..64).map(|n| format!("{} {}/", n % 8, n / 8)).collect();
    let text = transcript(7, &sweep.replace('/', "\n"), chapter13::play);
    assert!(text.contains("No jet fits") && text.contains("The air is full"));
    snapshot("chapter13", chapter13::play, "1 1/quit/");
}

/// What is typed for each cell of each player's fleet with seed 7. The General comes last.
fn fleets() -> [Vec<String>; 2] {
    let mut dice = Dice::seed_from_u64(7);
    [Board::new(&mut dice), Board::new(&mut dice)].map(|board| {
        let mut cells: Vec<Cell> = board.reveal().into_iter().map(|(cell, _)| cell).collect();
        let ships = cells.len() - 1;
        cells[..ships].sort_by_key(|cell| (cell.layer as usize, cell.point.y, cell.point.x));
        let line = |Cell { point, layer }| format!("{} {} {layer:?}", point.x, point.y);
        cells.into_iter().map(line).map(|line| line.to_lowercase()).collect()
    })
}

#[test]
fn chapter14_is_won_by_hitting_the_general() {
    let [first, second] = fleets();
    let (submarine, destroyer, general) = (&second[0], &second[6], second.last().unwrap());
    let script = format!("{submarine}/show//{}/{destroyer}/0 0 air/{general}/", first[6]);
    assert!(snapshot("chapter14", chapter14::play, &script).ends_with("Player 1 wins!\n"));
}

#[test]
fn chapter14_is_won_by_destroying_the_rest() {
    let [first, _] = fleets();
    let misses = (0..).map(|n| format!("{} {} sea", n % 8, n / 8));
    let script: String = misses.zip(&first[..26]).map(|(a, b)| format!("{a}\n{b}\n")).collect();
    assert!(transcript(7, &script, chapter14::play).ends_with("Player 2 wins!\n"));
}

#[test]
fn chapter14_refuses_bad_shots_for_free() {
    let script =
        "0 0 0\n0 0 0\n0 0 deep\n8 0 air\n-1 0 sea\n3 2\n3 4 5\nsea 3 2\nhelp\n(3, 4, AIR)\n";
    let text = transcript(7, script, chapter14::play);
    let is_talk = |line: &&str| line.starts_with(char::is_alphabetic) || line.starts_with('(');
    record("chapter14_refused", &text.lines().filter(is_talk).collect::<Vec<_>>().join("\n"));
}

#[test]
fn chapter15_plays_any_two_players_and_a_new_piece() {
    snapshot("chapter15", chapter15::play, "1/3 3 deep/4 4 sea/quit/");
    assert!(snapshot("chapter15_duel", chapter15::play, "2/").contains("The counter wins"));
    assert!(snapshot("chapter15_airship", chapter15::play, "3/show/").contains("1 × Airship"));
}

#[test]
fn no_chapter_of_part_two_trips_over_odd_lines() {
    survives_odd_lines(&[chapter13::play, chapter14::play, chapter15::play]);
}
