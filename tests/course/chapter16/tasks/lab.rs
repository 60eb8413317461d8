//! Checks for chapter 16.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod puzzles;
}

use gridquest::binary_sudoku::Broken;
use proptest::collection::vec;
use proptest::prelude::*;
use support::puzzles::*;

use super::chapter::{self, Cell, Symbol, read_board};
use crate::check::*;

fn line(text: &str) -> Vec<Cell> {
    read_board(text).remove(0)
}

/// What the library says of a board that has this line at the top, and nothing else.
fn fault_of(line: &[Cell]) -> Option<Broken> {
    let mut board = vec![vec![None; line.len()]; line.len()];
    board[0] = line.to_vec();
    library_board(&board).check().err()
}

/// Three alike are found where they start.
pub fn check_three_alike(task: Task) {
    let examples = ["xxx.", ".ooo", "....", "xx.x", "xo", "oooxxx"].map(line);
    task.check(examples, lines(), |case, line| {
        case.show(format!("three_alike for this line\n{}", drawn_line(&line)));
        let start_for = |symbol| {
            let alone: Vec<Cell> = line.iter().map(|cell| cell.filter(|&s| s == symbol)).collect();
            match fault_of(&alone) {
                Some(Broken::ThreeAlike { start, .. }) => Some(start),
                _ => None,
            }
        };
        let expected = [Symbol::X, Symbol::O].into_iter().filter_map(start_for).min();
        same(format!("{expected:?}"), format!("{:?}", chapter::three_alike(&line)))
    });
}

/// More than half of a line is too many.
pub fn check_too_many(task: Task) {
    let examples = ["xx.x", "xx..", "oo", "o.oo.o", "xxoxxo..", "...."].map(line);
    task.check(examples, lines(), |case, line| {
        case.show(format!("too_many for this line\n{}", drawn_line(&line)));
        let mut sorted = line.clone();
        sorted.sort_by_key(|cell| cell.map(|symbol| symbol as u8));
        // Sorted, a symbol that has more than half the cells spans more than half the line.
        let half = line.len() / 2;
        let expected = (0..half).find_map(|x| sorted[x].filter(|_| sorted[x] == sorted[x + half]));
        same(format!("{expected:?}"), format!("{:?}", chapter::too_many(&line)))
    });
}

/// Only full rows are twins.
pub fn check_twin_above(task: Task) {
    let examples =
        [("xo xo", 1), ("xo xo", 0), ("x. x.", 1), (".o .o", 1), ("xoxo oxox xoxo xoxo", 3)];
    let large = ("xoxoxo oxoxox xxooxo ooxxox xoxoox xoxoox", 5);
    let examples = examples.into_iter().chain([large]).map(|(text, y)| (read_board(text), y));
    let rows = prop::sample::select(["xoxo", "oxox", "xoox", "xo.o"].map(line).to_vec());
    task.check(examples, (vec(rows, 4), 0..4_usize), |case, (board, y)| {
        case.show(format!("twin_above for row {y} of this board\n{}", drawn(&board)));
        let are_twins = |above: &usize| {
            let mut pair = vec![vec![None; board.len()]; board.len()];
            (pair[0], pair[1]) = (board[*above].clone(), board[y].clone());
            matches!(library_board(&pair).check(), Err(Broken::Twins(..)))
        };
        let expected = (0..y).find(are_twins);
        same(format!("{expected:?}"), format!("{:?}", chapter::twin_above(&board, y)))
    });
}

/// Transposing turns columns into rows.
pub fn check_transpose(task: Task) {
    task.check([read_board("xo ..")], boards(), |case, board| {
        case.show(format!("transpose for this board\n{}", drawn(&board)));
        let expected = chapter_board(&library_board(&board).transposed());
        same(drawn(&expected), drawn(&chapter::transpose(&board)))
    });
}

/// The whole check agrees with the library.
pub fn check_check(task: Task) {
    let random = (solvable(6, 0.8), 0..6_usize, 0..6_usize, cells());
    task.check([], random, |case, (mut board, x, y, cell)| {
        board[y][x] = cell;
        case.show(format!("check for this board\n{}", drawn(&board)));
        same(library_board(&board).check().is_ok(), chapter::check(&board).is_ok())
    });
}
