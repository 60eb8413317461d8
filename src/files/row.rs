//! One row of a map or a puzzle, and its cells.

use std::fmt::Display;

use super::error::FileError;

/// What a field stands for. Numbers of equal value are the same cell, so `1.00` is `Mark('1')`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell<'a> {
    Mark(char),
    /// The bits of an `f64` that is not a single digit.
    Number(u64),
    Word(&'a str),
}

pub const BLANK: Cell = Cell::Mark(' ');

impl Cell<'_> {
    pub fn read(field: &str) -> Cell<'_> {
        match (field, field.parse()) {
            ("" | "\u{a0}" | "null" | "None" | "NA" | "NaN" | "nan", _) => BLANK,
            (_, Ok(mark)) => Cell::Mark(mark),
            ("false" | "False" | "FALSE", _) => Cell::Mark('0'),
            ("true" | "True" | "TRUE", _) => Cell::Mark('1'),
            _ => match field.replace(',', ".").parse::<f64>() {
                Ok(n) if n == f64::from(n as u8 % 10) => Cell::Mark(char::from(b'0' + n as u8)),
                Ok(n) if n.is_finite() => Cell::Number(n.to_bits()),
                _ => Cell::Word(field),
            },
        }
    }

    pub fn mark(self) -> Option<char> {
        if let Cell::Mark(mark) = self { Some(mark) } else { None }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Cell::Word(_))
    }
}

/// A line of a file, or an item of a list, that may hold a row of cells.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    /// The whole file, of which `text` is a slice.
    file: &'a str,
    pub text: &'a str,
    /// What stands between the cells. With none, each character is a cell.
    pub separator: Option<char>,
    /// How many cells it has. Of those from `start` to `end`, so many are `filled`: not blank.
    pub length: usize,
    pub start: usize,
    pub end: usize,
    pub filled: usize,
}

impl<'a> Row<'a> {
    pub fn new(file: &'a str, text: &'a str, separator: Option<char>) -> Row<'a> {
        let mut row = Row { file, text, separator, ..Row::default() };
        for cell in row.cells() {
            row.start += usize::from(cell == BLANK && row.filled == 0);
            row.length += 1;
            if cell != BLANK {
                (row.filled, row.end) = (row.filled + 1, row.length);
            }
        }
        row
    }

    /// The row as it is read where a space is no cell, and can only keep cells apart.
    pub fn without_spaces(&self) -> Row<'a> {
        let words = || self.text.split_whitespace().take(100).map(unquoted).map(Cell::read);
        let is_spaced = 2 * words().filter(|cell| !cell.is_word()).count() > words().count().max(2);
        match self.separator {
            Some(_) => Row { length: self.end, ..*self },
            None => Row::new(self.file, self.text.trim(), is_spaced.then_some(' ')),
        }
    }

    /// The text of each cell.
    pub fn fields(&self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.separator {
            None => Box::new(self.text.matches(|_| true)),
            Some(' ') => Box::new(self.text.split_whitespace().map(unquoted)),
            Some(separator) => Box::new(self.text.split(separator).map(unquoted)),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'a>> + use<'a> {
        self.fields().map(Cell::read)
    }

    /// The whole numbers in a line that holds nothing else, such as `6`, `5 9` or `6x6`.
    pub fn numbers(&self) -> Vec<i64> {
        let words = self.text.split([' ', '\t', ',', ';', '"', 'x', '×']).filter(|w| !w.is_empty());
        words.take(99).map(str::parse).collect::<Result<_, _>>().unwrap_or_default()
    }

    pub fn line(&self) -> usize {
        self.error(0, "").line().expect("it has a place")
    }

    /// The error, at cell `x`, or else at the end of the row.
    pub fn error(&self, x: usize, cause: impl Display) -> FileError {
        let field = self.fields().nth(x).unwrap_or(&self.text[self.text.len()..]);
        FileError::new(cause).at_slice(self.file, field)
    }
}

/// What is between the quotes, if they stand round the text and nowhere else.
pub fn quoted(text: &str) -> Option<&str> {
    let quote = text.trim().chars().next().filter(|mark| "\"'".contains(*mark))?;
    text.trim()[1..].strip_suffix(quote).filter(|inner| !inner.contains(quote))
}

pub fn unquoted(field: &str) -> &str {
    quoted(field).unwrap_or(field).trim()
}
