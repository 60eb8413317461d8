//! Writing symbols, as digits or as letters.

use std::fmt;

use super::{Board, Line, Symbol};

/// How the two symbols are written.
///
/// ```
/// use gridquest::binary_sudoku::{Spelling, Symbol};
///
/// assert_eq!(Spelling::Digits.mark(Some(Symbol::One)), '1');
/// assert_eq!(Spelling::Letters.mark(Some(Symbol::One)), 'X');
/// assert_eq!(Spelling::Letters.mark(None), '.');
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(alias = "Notation")]
pub enum Spelling {
    /// `1` and `0`, as in the window and in files.
    Digits,
    /// `X` and `O`, as in the console.
    Letters,
}

impl Spelling {
    /// The character for a cell.
    pub fn mark(self, cell: Option<Symbol>) -> char {
        match (self, cell) {
            (_, None) => '.',
            (Spelling::Digits, Some(Symbol::Zero)) => '0',
            (Spelling::Digits, Some(Symbol::One)) => '1',
            (Spelling::Letters, Some(Symbol::Zero)) => 'O',
            (Spelling::Letters, Some(Symbol::One)) => 'X',
        }
    }

    /// "a 1", "an X"
    pub(super) fn one(self, symbol: Symbol) -> String {
        let article = if self == Spelling::Digits { "a" } else { "an" };
        format!("{article} {}", self.mark(Some(symbol)))
    }

    /// "one 1", "three Xs". No line has room for more than fifteen.
    pub(super) fn several(self, number: usize, symbol: Symbol) -> String {
        let words = "no one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen";
        let word = words.split(' ').nth(number).unwrap_or("many");
        let plural = if number == 1 { "" } else { "s" };
        format!("{word} {}{plural}", self.mark(Some(symbol)))
    }
}

/// A row a line, in `1`, `0` and `.`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |cell| Spelling::Digits.mark(cell);
        let row = |y| self.line(Line::Row(y)).into_iter().map(spell).collect();
        let rows: Vec<String> = (0..self.side().get()).map(row).collect();
        f.write_str(&rows.join("\n"))
    }
}
