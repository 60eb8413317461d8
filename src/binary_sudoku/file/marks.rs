//! What the characters of a puzzle stand for. That depends on which of them occur together.

use crate::binary_sudoku::{Board, Side, Symbol};
use crate::grid::Grid;

/// The board, and what was assumed if a character is not read as it usually is.
pub type Reading = (Board, Option<&'static str>);

/// An error has the characters whose meaning is unclear, and why it is.
pub fn read(marks: &Grid<char>, side: Side) -> Result<Reading, ([char; 2], &'static str)> {
    let has = |any: &str| marks.iter().any(|&mark| any.contains(mark));
    // A 2 is a 0 if something else is the blank.
    let board = |blank: &str| {
        Board::from_fn(side, |cell| match marks[cell] {
            '2' => (blank != "2").then_some(Symbol::Zero),
            mark => Symbol::read(mark).filter(|_| !blank.contains(mark)),
        })
    };
    let (has_blanks, keeps_rules) = (has(" .-_?*#"), |blank| board(blank).check().is_ok());
    let may_be_zero = has("2") && has("0") && side.get() > 2 && keeps_rules("0");
    if has("xX") && has("1") && (has_blanks || has("oO2") || !has("0")) {
        Err((['x', 'X'], "X stands beside 1, so it could be a symbol or a blank"))
    } else if has("xX") && has("1") {
        Ok((board("xX"), Some("X is read as a blank")))
    } else if has("2") && has_blanks && has("0oO") {
        Err((['2'; 2], "a 2 is a blank only in a file that marks blanks in no other way"))
    } else if has("2") && has_blanks {
        Ok((board(""), Some("2 is read as 0")))
    } else if may_be_zero && keeps_rules("2") {
        Err((['2'; 2], "the givens keep the rules whether 0 or 2 is the blank"))
    } else if may_be_zero {
        Ok((board("0"), Some("0 is read as a blank, and 2 as 0")))
    } else {
        Ok((board("2"), has("#").then_some("# is read as a blank")))
    }
}
