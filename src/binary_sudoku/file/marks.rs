//! What the characters of a puzzle stand for. That depends on which of them occur together.

use std::collections::BTreeSet;

use super::shape::Shape;
use crate::binary_sudoku::{Board, Spelling, Symbol};
use crate::files::{FileError, Note};
use crate::wording::quote;

/// The marks that can only mean a blank.
pub const BLANKS: [char; 5] = ['.', '-', '_', '?', '*'];

/// Can this be a cell, in some file?
pub fn is_mark(mark: char) -> bool {
    Symbol::read(mark).is_some() || BLANKS.contains(&mark) || matches!(mark, ' ' | '2' | '#')
}

/// The characters whose meaning differs from file to file.
#[derive(Clone, Copy)]
struct Legend {
    x: Option<Symbol>,
    zero: Option<Symbol>,
    two: Option<Symbol>,
}

impl Legend {
    const USUAL: Legend = Legend { x: Some(Symbol::One), zero: Some(Symbol::Zero), two: None };
    const X_IS_BLANK: Legend = Legend { x: None, ..Legend::USUAL };
    const ONE_AND_TWO: Legend = Legend { zero: None, two: Some(Symbol::Zero), ..Legend::USUAL };

    fn read(self, mark: char) -> Option<Symbol> {
        match mark {
            'x' | 'X' => self.x,
            '0' => self.zero,
            '2' => self.two,
            _ => Symbol::read(mark),
        }
    }

    /// "'0' is read as 0, '1' as 1, 'X' as a blank"
    fn describe(self, marks: &BTreeSet<char>) -> String {
        let describe = |&mark: &char| match self.read(mark) {
            None => format!("{mark:?} as a blank"),
            symbol => format!("{mark:?} as {}", Spelling::Digits.mark(symbol)),
        };
        marks.iter().map(describe).collect::<Vec<_>>().join(", ").replacen(" as", " is read as", 1)
    }
}

pub fn read(shape: &Shape, notes: &mut Vec<Note>) -> Result<Board, FileError> {
    let cells = || shape.rows.iter().flat_map(|(row, cells)| cells.iter().map(move |c| (row, *c)));
    if let Some((row, (x, mark))) = cells().find(|&(_, (_, mark))| !is_mark(mark)) {
        let known = "symbols: 0 1 O X; blanks: . - _; a comment starts with #";
        return Err(row.error(x, format!("{} is not a cell ({known})", quote(&mark.to_string()))));
    }
    let marks: BTreeSet<char> = cells().map(|(_, (_, mark))| mark).collect();
    let has = |any: &str| any.chars().any(|mark| marks.contains(&mark));
    let x_is_blank = has("xX") && has("1") && has("02") && !has("oO");
    let has_blanks = x_is_blank || has(" #") || BLANKS.iter().any(|mark| marks.contains(mark));
    let two = cells().find(|&(_, (_, mark))| mark == '2');
    if let Some((row, (x, _))) = two.filter(|_| has_blanks && has("0oO")) {
        return Err(row.error(x, "a 2 is a blank only in a file that marks blanks in no other way"));
    }

    let side = shape.side()?;
    let board = |legend: Legend| Board::from_fn(side, |at| legend.read(shape.rows[at.y].1[at.x].1));
    let keeps_rules = |legend| board(legend).check().is_ok();
    let zero_may_be_blank = has("0") && has("2") && keeps_rules(Legend::ONE_AND_TWO);
    let (legend, is_in_doubt) = match (x_is_blank, has("2")) {
        (true, true) => (Legend { x: None, ..Legend::ONE_AND_TWO }, true),
        (true, false) => (Legend::X_IS_BLANK, true),
        (false, true) if has_blanks => (Legend::ONE_AND_TWO, true),
        _ if zero_may_be_blank && !keeps_rules(Legend::USUAL) => (Legend::ONE_AND_TWO, true),
        _ => (Legend::USUAL, zero_may_be_blank || has("#") || has("xX") && has("1")),
    };
    if !keeps_rules(legend) {
        notes.push(Note::new(format!("the givens break a rule when {}", legend.describe(&marks))));
    } else if is_in_doubt {
        notes.push(Note::new(legend.describe(&marks)));
    }
    Ok(board(legend))
}
