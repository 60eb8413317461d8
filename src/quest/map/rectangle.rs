//! The cells of a map in which no cell is a space, so that every row must have all of them.

use super::kind::Kind;
use crate::coordinates::Size;
use crate::files::{FileError, Note, Row};
use crate::grid::Grid;
use crate::quest::Tiles;
use crate::search::MAX_SIDE;
use crate::wording::{count, quote};

pub fn read(
    rows: &[Row],
    kind: Kind,
    tiles: &Tiles,
    is_cell: impl Fn(char) -> bool,
    notes: &mut Vec<Note>,
) -> Result<Grid<char>, FileError> {
    let written: Vec<&Row> = rows.iter().filter(|row| row.is_written()).collect();
    let (Some(first), Some(last)) = (written.first(), written.last()) else {
        return Err(FileError::new("the map has no rows"));
    };
    let is_gap = |row: &&Row| row.separator.is_some_and(|mark| mark != '\t') && !row.is_written();
    if let Some(row) =
        rows.iter().filter(is_gap).find(|row| (first.line..last.line).contains(&row.line))
    {
        notes.push(Note::new("the rows with only empty fields are left out").on_line(row.line));
    }
    let margin = written.iter().map(|row| row.indent()).min().unwrap_or(0);
    let width = cells(first, margin).count();
    let mut marks = Vec::new();
    for (y, row) in written.iter().enumerate() {
        check_words(row)?;
        let (mut length, mut end) = (0, 0);
        for (x, mark) in cells(row, margin) {
            if mark == ' ' {
                return Err(row.error(x, "this field is empty, but it is inside the map"));
            } else if !is_cell(mark) {
                return Err(kind.unknown(row, x, mark, tiles));
            }
            check_size(row, x, Size::new(length + 1, y + 1))?;
            marks.push(mark);
            length += 1;
            end = if length <= width { x + 1 } else { end };
        }
        if length != width {
            let cells = count(length, "cell");
            return Err(
                row.error(end, format!("this row has {cells}, but the first row has {width}"))
            );
        }
    }
    Grid::from_vec(Size::new(width, written.len()), marks).map_err(FileError::new)
}

/// The cells of a row, each with its index. In a table they start after the margin that all rows
/// share. Elsewhere, spaces only keep them apart.
fn cells<'a>(row: &'a Row, margin: usize) -> impl Iterator<Item = (usize, char)> + 'a {
    let marks = row.cells.trim_end().chars().enumerate().skip(margin);
    marks.filter(|(_, mark)| row.separator.is_some() || !mark.is_whitespace())
}

/// Where spaces stand between the cells, `10` is not two of them.
fn check_words(row: &Row) -> Result<(), FileError> {
    let words = || row.cells.split_whitespace();
    match words().find(|word| word.chars().nth(1).is_some()) {
        Some(word) if row.separator.is_none() && words().nth(1).is_some() => {
            let x = row.cells.split(word).next().unwrap_or_default().chars().count();
            Err(row.error(x, format!("{} is not a cell: a cell is one character", quote(word))))
        }
        _ => Ok(()),
    }
}

/// Holds the map to the limit, given the size that it has reached at cell `x` of this row.
pub fn check_size(row: &Row, x: usize, size: Size) -> Result<(), FileError> {
    if size.width.max(size.height) <= MAX_SIDE {
        return Ok(());
    }
    let comparative = if size.width > MAX_SIDE { "wider" } else { "higher" };
    Err(row.error(x, format!("the map is {comparative} than the limit of {MAX_SIDE} cells")))
}
