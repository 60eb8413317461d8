//! The boards of chapter 16: random ones, pictures of them, and the library's twins.

use gridquest::binary_sudoku::{self as library, Side, Spelling};
use gridquest::coordinates::Point;
use proptest::collection::vec;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::super::chapter::{Board, Cell, Symbol};

pub fn library_cell(cell: Cell) -> Option<library::Symbol> {
    cell.map(|symbol| match symbol {
        Symbol::X => library::Symbol::One,
        Symbol::O => library::Symbol::Zero,
    })
}

pub fn chapter_symbol(symbol: library::Symbol) -> Symbol {
    if symbol == library::Symbol::One { Symbol::X } else { Symbol::O }
}

/// The library's twin of a board.
pub fn library_board(board: &Board) -> library::Board {
    let mut twin = library::Board::empty(Side::new(board.len()).unwrap());
    for point in twin.size().points() {
        twin[point] = library_cell(board[point.y][point.x]);
    }
    twin
}

/// The chapter's twin of a board.
pub fn chapter_board(board: &library::Board) -> Board {
    let side = board.side().get();
    let row = |y| (0..side).map(|x| board[Point::new(x, y)].map(chapter_symbol)).collect();
    (0..side).map(row).collect()
}

pub fn cells() -> impl Strategy<Value = Cell> + Clone {
    prop::sample::select(&[None, Some(Symbol::X), Some(Symbol::O)])
}

/// Any line of an even length.
pub fn lines() -> impl Strategy<Value = Vec<Cell>> {
    vec([cells(), cells()], 1..=5).prop_map(|pairs| pairs.concat())
}

/// Any board of side 2, 4 or 6. Most break a rule.
pub fn boards() -> impl Strategy<Value = Board> {
    (1..=3_usize, vec(cells(), 36)).prop_map(|(half, cells)| {
        cells.chunks(6).take(2 * half).map(|row| row[..2 * half].to_vec()).collect()
    })
}

/// A full board that keeps the rules.
pub fn full_boards(side: usize) -> impl Strategy<Value = Board> {
    (0..1000_u64).prop_map(move |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        chapter_board(&library::full_board(Side::new(side).unwrap(), &mut rng))
    })
}

/// A board with at least one solution, on which about this share of the cells is filled.
pub fn solvable(side: usize, share: f64) -> impl Strategy<Value = Board> {
    (full_boards(side), vec(prop::bool::weighted(share), side * side)).prop_map(
        |(mut board, kept)| {
            for (cell, is_kept) in board.iter_mut().flatten().zip(kept) {
                *cell = cell.filter(|_| is_kept);
            }
            board
        },
    )
}

/// "X X . O"
pub fn spelled(line: &[Cell]) -> String {
    let mark = |&cell| Spelling::Letters.mark(library_cell(cell)).to_string();
    line.iter().take(40).map(mark).collect::<Vec<_>>().join(" ")
}

/// A line under its indices, starting on a new line.
pub fn drawn_line(line: &[Cell]) -> String {
    format!("\n     {}\n     {}", ruler(line.len()), spelled(line))
}

/// A board, which may be ragged, under its ruler and starting on a new line.
pub fn drawn(board: &[Vec<Cell>]) -> String {
    let rows = board.iter().take(20).enumerate();
    let rows: String = rows.map(|(y, row)| format!("\n{y:>3}  {}", spelled(row))).collect();
    format!("\n     {}{rows}\n", ruler(board.first().map_or(0, Vec::len)))
}

fn ruler(length: usize) -> String {
    (0..length.min(40)).map(|x| (x % 10).to_string()).collect::<Vec<_>>().join(" ")
}
