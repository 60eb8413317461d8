//! One row of a map or a puzzle, and splitting it into cells.

use std::borrow::Cow;

use super::FileError;
use crate::coordinates::Size;
use crate::digits::number;

pub const QUOTES: [char; 2] = ['"', '\''];

/// A piece of a file that may hold a row of cells.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    /// The column in which `text` starts.
    column: usize,
    /// The row as it is written.
    pub text: &'a str,
    /// What stands between the cells, if the row has been split.
    pub separator: Option<char>,
    /// A character for each cell, with a space for an empty one.
    pub cells: Cow<'a, str>,
}

impl<'a> Row<'a> {
    /// A row in which each character is a cell.
    pub fn new(line: usize, column: usize, text: &'a str) -> Row<'a> {
        Row { line, column, text, separator: None, cells: text.into() }
    }

    pub fn is_written(&self) -> bool {
        !self.cells.trim().is_empty()
    }

    pub fn width(&self) -> usize {
        self.cells.chars().count()
    }

    /// How many empty cells or spaces it starts with.
    pub fn indent(&self) -> usize {
        self.cells.chars().take_while(|mark| mark.is_whitespace()).count()
    }

    /// The error, at the line and column of cell `x`.
    pub fn error(&self, x: usize, cause: impl ToString) -> FileError {
        let before = match self.separator {
            Some(separator) => self.fields(separator).take(x).map(|f| f.chars().count() + 1).sum(),
            None => x,
        };
        FileError::new(cause.to_string()).at(self.line, self.column + before)
    }

    /// Reads a size line such as `6`, `6 6` or `6x6`, which a spreadsheet may have padded.
    pub fn as_size(&self) -> Option<Size> {
        let words = self.text.split([' ', '\t', ',', ';', '"', 'x', '×']);
        let side = |word| number(word).ok().filter(|&side| side >= 2 && !word.starts_with('0'));
        let sides = words.filter(|word| !word.is_empty()).take(3).map(side);
        match sides.collect::<Option<Vec<_>>>()?[..] {
            [side] => Some(Size::new(side, side)),
            [height, width] => Some(Size::new(width, height)),
            _ => None,
        }
    }

    /// What stands between the separators. Several spaces count as one.
    pub(super) fn fields(&self, separator: char) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(separator).filter(move |field| separator != ' ' || !field.is_empty())
    }

    /// The part of the row that follows its first `bytes`.
    pub(super) fn after(&self, bytes: usize) -> Row<'a> {
        let (before, after) = self.text.split_at(bytes);
        Row::new(self.line, self.column + before.chars().count(), after)
    }

    /// What is between `open` and `close`, if the row starts with `open`.
    pub(super) fn inside(&self, open: char, close: char) -> Option<Row<'a>> {
        let rest = self.text.trim_start().strip_prefix(open)?;
        let column = self.after(self.text.len() - rest.len()).column;
        let inside = rest.trim_end().trim_end_matches(',').strip_suffix(close).unwrap_or(rest);
        Some(Row::new(self.line, column, inside))
    }

    /// The row split at this separator, if that leaves one cell in each field.
    pub(super) fn split_at(&self, separator: char) -> Option<Row<'a>> {
        if !self.text.contains(separator) {
            return None;
        }
        // NumPy writes `1.` for 1, but a tab may only indent a puzzle's row `1.`.
        let trim = |field: &'a str| match field.trim() {
            number @ ("0." | "1.") if separator != '\t' => &number[..1],
            _ => field,
        };
        let cells: String = self.fields(separator).map(trim).map(cell).collect::<Option<_>>()?;
        Some(Row { separator: Some(separator), cells: cells.into(), ..*self })
    }

    /// A spreadsheet may hold a whole row in one field. This is that row, out of its padding.
    pub(super) fn unpadded(&self, separators: &[char]) -> Row<'a> {
        // A tab at the start may stand for spaces, and spaces may be cells.
        let rest = self.text.trim_start_matches(|mark| mark != '\t' && separators.contains(&mark));
        let column = self.after(self.text.len() - rest.len()).column;
        let row = Row::new(self.line, column, rest.trim_end_matches(separators));
        let is_quoted = row.text.ends_with('"') && row.text.matches('"').count() == 2;
        row.inside('"', '"').filter(|_| is_quoted).unwrap_or(row)
    }
}

pub fn unquoted(field: &str) -> &str {
    field.trim().trim_matches(QUOTES).trim()
}

/// The character for a field, unless the field is more than one cell.
pub fn cell(field: &str) -> Option<char> {
    let text = unquoted(field);
    if let Ok(mark) = text.parse() {
        return Some(mark);
    }
    let has_exponent = text.contains("e+") || text.contains("E+");
    // These are how programs write a missing value, a 0 and a 1.
    match text {
        "" | "null" | "None" | "NA" | "NaN" | "nan" => Some(' '),
        "-1" => Some('-'),
        "0.0" | "false" | "False" | "FALSE" => Some('0'),
        "1.0" | "true" | "True" | "TRUE" => Some('1'),
        _ if has_exponent && text.parse() == Ok(0.0) => Some('0'),
        _ if has_exponent && text.parse() == Ok(1.0) => Some('1'),
        _ => None,
    }
}
