//! Finding the square of cells in the rows of a file.
//!
//! A space may be a blank, or only keep two cells apart, and no one row can tell which. So all the
//! rows are looked at first, to find their [`Format`], and then each is read in that format.

use super::marks::BLANKS;
use crate::binary_sudoku::Side;
use crate::files::{FileError, Note, Row};
use crate::wording::count;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// A table, in which an empty field is a blank.
    Fields,
    /// Each character is a cell, apart from spaces and tabs.
    Marks,
    /// A space is a blank, and there is a cell every so many characters.
    Spaces(usize),
}

/// A character, and its index in its row of the file.
pub type Cell = (usize, char);

/// The rows of the puzzle, each with the row of the file that it is in.
pub struct Shape<'a> {
    pub rows: Vec<(&'a Row<'a>, Vec<Cell>)>,
    format: Format,
    note: Option<Note>,
}

pub fn find<'a>(rows: &'a [Row<'a>], notes: &mut Vec<Note>) -> Shape<'a> {
    let written = || rows.iter().filter(|row| row.is_written());
    let has_blanks = written().any(|row| row.cells.contains(is_blank_mark));
    let is_spaced_out = |row: &Row| row.cells.chars().skip(1).step_by(2).all(|mark| mark == ' ');
    let has_tabs = rows.iter().any(|row| row.separator == Some('\t'));
    let formats = if rows.iter().any(|row| row.separator.is_some_and(|mark| mark != '\t')) {
        vec![Format::Fields]
    } else if has_blanks {
        vec![Format::Marks]
    } else if has_tabs {
        vec![Format::Fields, Format::Spaces(1), Format::Marks]
    } else if written().any(|row| row.cells.contains(' ')) && written().all(is_spaced_out) {
        vec![Format::Spaces(2), Format::Spaces(1), Format::Marks]
    } else {
        vec![Format::Spaces(1), Format::Marks]
    };
    // With no mark for a blank, only the shape of the result can tell what the spaces are.
    let square = formats.iter().map(|&format| Shape::new(rows, format)).find(Shape::is_square);
    let mut shape = square.unwrap_or_else(|| Shape::new(rows, formats[0]));
    notes.extend(shape.note.take());
    shape
}

fn is_blank_mark(mark: char) -> bool {
    BLANKS.contains(&mark) || mark == '2' || mark == '#'
}

impl<'a> Shape<'a> {
    fn new(rows: &'a [Row<'a>], format: Format) -> Shape<'a> {
        let shortest = rows.iter().filter(|row| row.is_written()).map(Row::width).min();
        // A tab sorts first, so it is the table's separator only if there is no other.
        let separator = rows.iter().map(|row| row.separator).max().flatten();
        let counts = |row: &&Row| match format {
            Format::Fields => row.is_written() || row.separator == separator,
            Format::Marks => row.is_written(),
            Format::Spaces(_) => row.width() >= shortest.unwrap_or(0),
        };
        let cells = |row: &Row| {
            let all = row.cells.chars().map(|mark| if mark.is_whitespace() { ' ' } else { mark });
            match format {
                Format::Fields => all.enumerate().collect(),
                Format::Marks => all.enumerate().filter(|&(_, mark)| mark != ' ').collect(),
                Format::Spaces(step) => all.enumerate().step_by(step).collect(),
            }
        };
        let rows = rows.iter().filter(counts).map(|row| (row, cells(row))).collect();
        let mut shape = Shape { rows, format, note: None };
        shape.fold_one_line();
        shape.remove_spare_cells();
        if format == Format::Fields {
            shape.remove_margins();
        }
        shape
    }

    fn is_square(&self) -> bool {
        self.rows.iter().all(|(_, cells)| cells.len() == self.rows.len())
    }

    /// One line of side × side cells, which may have a `/` after each row.
    fn fold_one_line(&mut self) {
        let [(row, cells)] = &self.rows[..] else { return };
        let (row, all) = (*row, cells.len());
        let cells: Vec<Cell> = cells.iter().copied().filter(|&(_, mark)| mark != '/').collect();
        let side = cells.len().isqrt();
        if side > 1 && side * side == cells.len() {
            self.rows = cells.chunks(side).map(|cells| (row, cells.to_vec())).collect();
            if all == cells.len() && Side::new(all).is_ok() {
                let text = format!("this line is read as a whole puzzle of {side} × {side}");
                self.note = Some(Note::new(text).on_line(row.line));
            }
        }
    }

    /// Some programs put a separator or a space after the last cell too.
    fn remove_spare_cells(&mut self) {
        let side = self.rows.len();
        let has_spare = |cells: &[Cell]| matches!(cells.get(side..), Some([(_, ' ')]));
        if side.is_multiple_of(2) && self.rows.iter().all(|(_, cells)| has_spare(cells)) {
            self.rows.iter_mut().for_each(|(_, cells)| cells.truncate(side));
        }
    }

    /// Leaves out the empty rows and columns around a table, as far as they cannot be blanks.
    fn remove_margins(&mut self) {
        let mut filled: Vec<(usize, usize, char)> = Vec::new();
        for (y, (_, cells)) in self.rows.iter().enumerate() {
            let cells = cells.iter().enumerate().map(|(x, &(_, mark))| (x, y, mark));
            filled.extend(cells.filter(|&(_, _, mark)| mark != ' '));
        }
        let (Some(&(_, top, _)), Some(&(_, bottom, _))) = (filled.first(), filled.last()) else {
            return;
        };
        let left = filled.iter().map(|cell| cell.0).min().unwrap_or(0);
        let right = filled.iter().map(|cell| cell.0).max().unwrap_or(0);
        let (width, height) = (self.rows[top].1.len(), self.rows.len());
        let needed = (right + 1 - left).max(bottom + 1 - top);
        let is_full = filled.len() == needed * needed && filled.iter().any(|c| is_blank_mark(c.2));
        let is_ragged = self.rows.iter().any(|(_, cells)| cells.len() != width);
        let is_whole = width == height && width.is_multiple_of(2);
        // A square table may still be a smaller puzzle, if its givens are packed as a puzzle's are.
        let is_packed = needed >= 4 && 6 * filled.len() >= needed * needed;
        let side = match width.min(height) {
            _ if is_full && needed > 1 => needed,
            _ if is_ragged => return,
            most if is_packed && needed + 2 <= most => needed.next_multiple_of(2),
            _ if is_whole => return,
            most => most / 2 * 2,
        };
        if side < needed {
            return;
        }
        let (left, top) = ((right + 1).saturating_sub(side), (bottom + 1).saturating_sub(side));
        self.rows = self.rows.drain(top..top + side).collect();
        self.rows.iter_mut().for_each(|(_, cells)| *cells = cells[left..left + side].to_vec());
        if !is_full {
            let text = format!(
                "the puzzle is read as the {side} × {side} cells from field {} of this line, and \
                 the empty ones around as a margin. Write . for each blank to be sure",
                left + 1
            );
            self.note = Some(Note::new(text).on_line(self.rows[0].0.line));
        }
    }

    /// The side of the grid, or what is wrong with its shape.
    pub fn side(&self) -> Result<Side, FileError> {
        let Some((first_row, first)) = self.rows.first() else {
            return Err(FileError::new("there is no grid in the file"));
        };
        // If the first row is the odd one out, the error should name it.
        let height = self.rows.len();
        let is_as_wide_as_high = self.rows.iter().any(|(_, cells)| cells.len() == height);
        let width = if is_as_wide_as_high { height } else { first.len() };

        if let Some((row, cells)) = self.rows.iter().find(|(_, cells)| cells.len() != width) {
            let has = count(cells.len(), "cell");
            let mut cause =
                format!("the grid is ragged: this row has {has}, and another has {width}");
            if matches!(self.format, Format::Spaces(_)) {
                cause += " (where spaces are blanks, those at the end of a row count too)";
            }
            let after_the_last = cells.last().map_or(0, |&(x, mark)| x + usize::from(mark != ' '));
            return Err(row.error(cells.get(width).map_or(after_the_last, |cell| cell.0), cause));
        }
        if width != height {
            let line = self.rows[width.min(height - 1)].0.line;
            return Err(FileError::new(not_square(width, height)).on_line(line));
        }
        Side::new(width).map_err(|cause| FileError::new(cause).on_line(first_row.line))
    }
}

pub fn not_square(width: usize, height: usize) -> String {
    format!("the grid must be square, but it is {width} wide and {height} high")
}
