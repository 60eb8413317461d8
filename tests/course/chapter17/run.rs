//! Scripted runs of chapter 17. Its page shows parts of the snapshots.

use gridquest::console::transcript;

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_makes_a_puzzle_hints_and_solves() {
    snapshot("run", chapter::play, "hint/solve/quit/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn its_deductions_win_chapter_16() {
    use chapter::{PUZZLE, blanks, deduce, read_board};
    let puzzle = read_board(PUZZLE);
    let solution = deduce(&puzzle);
    let typed =
        |point: &chapter::Point| format!("{point} {:?}\n", solution[point.y][point.x].unwrap());
    let moves: String = blanks(&puzzle).iter().map(typed).collect();
    assert!(transcript(7, &moves, crate::chapter16::chapter::play).ends_with("Solved!\n"));
}
