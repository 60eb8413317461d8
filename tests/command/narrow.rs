//! Boards that are wider than the terminal.

use std::path::Path;

use crate::command::{command, finish};
use gridquest::binary_sudoku::{Board, Side};

/// The lines that a command prints on a screen of this width.
fn lines(columns: usize, arguments: &str, typed: &str) -> Vec<String> {
    let mut command = command(Path::new("."), &arguments.split(' ').collect::<Vec<_>>());
    command.env("COLUMNS", columns.to_string());
    let done = finish(command, typed.as_bytes());
    assert_eq!(done.status, Some(0), "{done:?}");
    done.out.lines().map(String::from).collect()
}

/// The lines that are not sentences. It fails if one of them is too wide.
fn board(columns: usize, arguments: &str, typed: &str) -> String {
    let mut lines = lines(columns, arguments, typed);
    lines.retain(|line| !line.to_lowercase().contains(['a', 'e', 'i']));
    assert!(lines.iter().all(|line| line.chars().count() <= columns), "{}", lines.join("\n"));
    lines.join("\n")
}

#[test]
fn the_quest_keeps_its_squirrel_in_sight_at_any_width() {
    for columns in [1, 20, 40, 49, 50, 54, 55, 56, 80] {
        assert!(board(columns, "solve --level town", "").contains('@'));
        assert!(board(columns, "quest --text --level town", "way\n").contains('@'));
    }
    assert!(lines(40, "solve --level town", "").join("\n").contains("stands for 2 × 2 cells"));
}

#[test]
fn the_ocean_and_the_layers_are_cut_into_strips_that_lose_no_cell() {
    for columns in [12, 40, 65, 66, 80] {
        let ocean = board(columns, "sonar --seed 1", "no\n");
        assert_eq!(ocean.matches(['~', '`']).count(), 60 * 15);
        let layers = board(columns, "submarines --seed 1 --width 100 --height 5", "");
        assert_eq!(layers.matches('.').count(), 100 * 5 * 3);
    }
    let ocean = board(40, "sonar --seed 1", "no\n");
    assert!(ocean.contains("\n   3         4         5\n   012345678901234567890123456789\n"));
}

#[test]
fn the_largest_puzzle_fits_with_its_marks() {
    let empty = Board::empty(Side::new(30).unwrap()).id();
    for columns in [40, 70, 71, 80, 100] {
        let typed = "27 12 x\n28 12 x\n29 12 x\n";
        let text = board(columns, &format!("binary play --text --seed 1 {empty}"), typed);
        let refused = text.lines().find(|line| line.starts_with("12>")).expect("a row is marked");
        assert!(refused.replace(' ', "").ends_with("...xxx|30"), "{refused}");
        let pointers = text.lines().find(|line| line.contains('^')).unwrap();
        assert_eq!(pointers.replace('^', "x").find('x'), refused.find('x'));
    }
}
