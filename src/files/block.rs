//! The grid is one block of lines that are alike. Anything else inside it is an error, and so is a
//! line beside it that could be a damaged row. The rest is its size, or is left out with a note.

use std::ops::Range;

use super::error::{FileError, Note};
use super::labels;
use super::row::{BLANK, Cell, Row};
use super::table::{SEPARATORS, most_common, usual_length};
use crate::coordinates::Size;
use crate::grid::Grid;
use crate::wording::{count, quote};

/// What a kind of file takes for a row.
pub trait Format {
    /// Would anyone take this for a cell? If a blank is one, rows may have lost some at their ends.
    fn knows(&self, cell: Cell) -> bool;

    /// The index of the first cell that keeps this line from being a row.
    fn stray(&self, row: &Row) -> Option<usize> {
        row.cells().position(|cell| cell != BLANK && !self.knows(cell))
    }

    /// Why that cell, which is given in quotes, is wrong.
    fn cause(&self, cell: String) -> String;
}

#[derive(Clone)]
pub struct Block<'a> {
    format: &'a dyn Format,
    pub rows: Vec<Row<'a>>,
    /// The cells of each row that belong to the grid, with a `step` of 2 if spaces lie between.
    pub columns: Range<usize>,
    pub step: usize,
    /// The lines above it, and those below.
    outside: [Vec<&'a Row<'a>>; 2],
}

impl<'a> Block<'a> {
    /// Finds it among these lines. If it is `loose`, it may have empty lines inside.
    pub fn find(lines: &'a [Row], format: &'a dyn Format, loose: bool) -> Result<Self, FileError> {
        let has_text = lines.iter().any(|row| row.filled > 0);
        let counts = |row: &&Row| if has_text { row.filled > 0 } else { row.length > 0 };
        let fits = |row: &&Row| counts(row) && format.stray(row).is_none();
        let alike: Vec<&Row> = lines.iter().filter(fits).collect();
        let Some(mut length) = usual_length(alike.iter().copied()) else {
            let length = usual_length(lines);
            let row = lines.iter().filter(counts).find(|row| Some(row.length) == length);
            return Err(row.map_or(FileError::new("there is no grid"), |row| fault(row, format, 0)));
        };
        let usual = alike.iter().filter(|row| row.length == length);
        let separator = most_common(usual.clone().map(|row| (row.separator, 1)));
        // In a drawing, a row may have more or fewer spaces at its end than the others.
        let mut least = usual.map(|row| row.end).fold(1, usize::max);
        let left = alike.iter().map(|row| row.start).min().unwrap_or(0);
        let is_drawn = format.knows(BLANK) && separator == Some(None);
        let may_be_short = is_drawn && alike.iter().any(|r| left + r.filled < r.end);
        let whole = alike.iter().filter(|row| row.end <= length && row.length >= least).count();
        if may_be_short && 3 * whole <= 2 * alike.len() {
            // With no frame to hold the rows to, any length will do.
            (least, length) = (1, alike.iter().map(|row| row.end).max().unwrap_or(0));
        }
        let is_whole = |row: &Row| match is_drawn {
            true => row.end <= length && row.length >= least,
            false => row.length == length && Some(row.separator) == separator,
        };
        let is_row = |row: &Row| is_whole(row) && fits(&row);
        let is_blank_row = |row: &&Row| is_whole(row) && row.filled == 0;
        let first = lines.iter().position(is_row).expect("one has that length");
        let last = lines.iter().rposition(is_row).expect("one has that length");
        let top = first - lines[..first].iter().rev().take_while(is_blank_row).count();
        let bottom = last + 1 + lines[last + 1..].iter().take_while(is_blank_row).count();

        let is_double_spaced = lines[top..bottom].chunks_exact(2).all(|two| two[1].length == 0);
        let skips_empty = loose || is_double_spaced && bottom - top > 3;
        let mut rows = Vec::new();
        for row in &lines[top..bottom] {
            // A gap in a frame is trimmed with the cell before it, so one cell short is a slip.
            let is_trimmed = may_be_short && row.filled > 0 && row.length + 2 <= least;
            if format.stray(row).is_none() && (is_whole(row) || is_trimmed) {
                rows.push(*row);
            } else if !skips_empty || !row.text.trim().is_empty() {
                return Err(fault(row, format, length));
            }
        }
        labels::check_first_column(&rows)?;
        let written = |lines: &'a [Row]| lines.iter().filter(|row| row.filled > 0).collect();
        let outside = [&lines[..top], &lines[bottom..]].map(written);
        Ok(Block { format, rows, columns: 0..length, step: 1, outside })
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.len().div_ceil(self.step), self.rows.len())
    }

    /// Leaves out the blank rows and columns round the cells, unless all of them are blank.
    pub fn crop(&mut self) {
        let Some(top) = self.rows.iter().position(|row| row.filled > 0) else { return };
        self.rows.truncate(self.rows.iter().rposition(|row| row.filled > 0).unwrap_or(top) + 1);
        self.rows.drain(..top);
        let (starts, ends) = (self.rows.iter().map(|r| r.start), self.rows.iter().map(|r| r.end));
        self.columns = starts.min().unwrap_or(0)..ends.max().unwrap_or(0);
    }

    /// Is every second character a space, as in `# # #`?
    pub fn is_spaced_out(&self) -> bool {
        let gaps = |row: &Row<'a>| row.cells().skip(self.columns.start + 1).step_by(2);
        self.rows.iter().all(|row| row.separator.is_none() && gaps(row).all(|cell| cell == BLANK))
    }

    /// A value for each cell. A cell that gets none is an error.
    pub fn grid<T>(&self, value: impl Fn(Cell) -> Option<T>) -> Result<Grid<T>, FileError> {
        let mut values = Vec::with_capacity(self.size().cells());
        for row in &self.rows {
            let fields =
                row.fields().chain(std::iter::repeat("")).enumerate().take(self.columns.end);
            for (x, field) in fields.skip(self.columns.start).step_by(self.step) {
                values.push(value(Cell::read(field)).ok_or_else(|| no_cell(row, x, self.format))?);
            }
        }
        Grid::from_vec(self.size(), values).map_err(FileError::new)
    }

    /// The notes on the lines above and below a grid of this size. If it `is_complete`, as a square
    /// puzzle is, then a line must be both as wide as a row and like one to be an error.
    pub fn leave_out(&self, size: Size, is_complete: bool) -> Result<Vec<Note>, FileError> {
        let mut outside = self.outside.clone();
        let has_size = take_size(&mut outside[0], size)?;
        let (all, width) = (outside.concat(), self.columns.end);
        // Other lines that are alike, and as many, could as well be the grid.
        let texts = all.iter().filter(|row| row.numbers().is_empty());
        let length = usual_length(texts.clone().copied());
        let has_rival = texts.filter(|row| Some(row.length) == length).count() >= size.height;
        for row in &all {
            let may_be_wider = row.separator.is_some_and(|mark| mark != ' ');
            let is_as_wide = row.length >= width && (row.end <= width || may_be_wider);
            let could_be_row = match is_complete {
                true => is_as_wide && self.resembles(row) || self.format.stray(row).is_none(),
                false => is_as_wide || self.resembles(row) || has_rival,
            };
            // A size that agrees shows that a line like `1 1` is no row.
            if could_be_row && !(has_size && (2..=4).contains(&row.numbers().len())) {
                let error = fault(row, self.format, width);
                return Err(error.adding("If the line is no part of the grid, delete it"));
            }
        }
        let lines = outside.iter().filter_map(|rows| match rows[..] {
            [] => None,
            [only] => Some(format!("line {}, {}", only.line(), quote(only.text.trim()))),
            [first, .., last] => Some(format!("lines {} to {}", first.line(), last.line())),
        });
        Ok(lines.map(|at| Note::new(format!("left out, as no part of the grid: {at}"))).collect())
    }

    /// Is this line mostly made of cells? Or do those that it starts and ends with make half a row?
    fn resembles(&self, line: &Row) -> bool {
        let start = |row: &Row| row.text.trim_matches(SEPARATORS).chars().take(200).collect();
        let (mut line, row): (Vec<char>, Vec<char>) = (start(line), start(&self.rows[0]));
        let is_usual = |mark: &&char| row.contains(mark) || self.format.knows(Cell::Mark(**mark));
        let ends = line.iter().take_while(is_usual).chain(line.iter().rev().take_while(is_usual));
        let has_half_a_row = 2 * ends.count() >= row.len().max(7);
        line.retain(|mark| !" \"".contains(*mark) && !SEPARATORS.contains(mark));
        has_half_a_row || 2 * line.iter().filter(is_usual).count() > line.len()
    }
}

/// Takes out the size, if there is one: the first line of two numbers, or else one or two lines of
/// one. One number alone is the height. The answer is whether both sides were given.
fn take_size(lines: &mut Vec<&Row>, size: Size) -> Result<bool, FileError> {
    let is_row = |row: &Row| row.length == size.width && row.text.chars().all(char::is_numeric);
    let numeric = lines.iter().copied().filter(|row| !row.numbers().is_empty() && !is_row(row));
    let pair = numeric.clone().find(|row| row.numbers().len() == 2);
    let rows: Vec<&Row> = pair.map_or_else(|| numeric.collect(), |row| vec![row]);
    let sides: Vec<i64> = rows.iter().flat_map(|row| row.numbers()).collect();
    let (width, height) = (size.width as i64, size.height as i64);
    if !(1..=2).contains(&sides.len()) || sides.iter().any(|&side| side < 2) {
        return Ok(false);
    } else if sides != [height] && sides != [width, height] && sides != [height, width] {
        let sides = sides.iter().map(i64::to_string).collect::<Vec<_>>().join(" × ");
        return Err(rows[0].error(0, format!("the size is {sides}, but the grid is {size}")));
    }
    lines.retain(|&line| !rows.iter().any(|&row| std::ptr::eq(row, line)));
    Ok(sides.len() == 2)
}

/// Why this line is not a row of so many cells.
fn fault(row: &Row, format: &dyn Format, length: usize) -> FileError {
    let lengths = format!("{} here, {length} elsewhere", count(row.length, "cell"));
    match format.stray(row) {
        Some(x) => no_cell(row, x, format),
        None if row.filled == 0 => row.error(0, "this line is empty, but it is inside the grid"),
        None if row.length == length => row.error(0, "this line is not spaced as the rows are"),
        None => row.error(length, format!("the grid is ragged: {lengths}, counting any blanks")),
    }
}

fn no_cell(row: &Row, x: usize, format: &dyn Format) -> FileError {
    let field = row.fields().nth(x).unwrap_or_default();
    match field.parse::<char>().map_or(quote(field), |mark| format!("{mark:?}")) {
        _ if field.contains(['\u{fffd}', '\0']) => row.error(x, super::NOT_UTF8),
        _ if Cell::read(field) == BLANK => row.error(x, "this cell of the grid is empty"),
        cell => row.error(x, format.cause(cell)),
    }
}
