//! Reading a puzzle in any of the ways that people write one.
//!
//! [`shape`] finds the square of characters, and [`marks`] says what each of them stands for.

mod marks;
mod shape;

use std::str::FromStr;

use super::{Board, Id, Side};
use crate::files::table::{self, SEPARATORS, is_comment};
use crate::files::{FileError, Note, Row};
pub(super) use shape::not_square;

/// A puzzle from a file, and how it was read. The book's appendix on formats lists the spellings.
///
/// ```
/// use gridquest::binary_sudoku::PuzzleFile;
///
/// let file = PuzzleFile::parse("1X\nX0")?;
/// assert_eq!(file.puzzle.to_string(), "1.\n.0");
/// assert_eq!(file.notes[0].to_string(), "'0' is read as 0, '1' as 1, 'X' as a blank");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The givens.
    pub puzzle: Board,
    /// The file holds an [`Id`] that allows duplicate lines.
    pub allows_twins: bool,
    /// What was assumed, if the file could be meant in another way.
    pub notes: Vec<Note>,
}

impl PuzzleFile {
    /// Reads a grid or an id.
    ///
    /// # Errors
    ///
    /// A character is no cell, the grid is no square of even side, or there are several puzzles.
    pub fn parse(text: &str) -> Result<PuzzleFile, FileError> {
        let error = match read_grid(text) {
            Ok(file) => return Ok(file),
            Err(error) => error,
        };
        let rows = table::rows(text, &SEPARATORS, &mut Vec::new())?;
        let ids: Vec<&Row> = rows.iter().filter(|row| Id::is_meant(row.text)).collect();
        match (&ids[..], ids.len().max(count_grids(text))) {
            (_, puzzles @ 2..) => Err(FileError::new(format!(
                "the file holds {puzzles} puzzles. Save the one that you want in a file of its own"
            ))),
            ([id], _) => read_id(id, &rows),
            _ => Err(error),
        }
    }
}

/// Reads as [`PuzzleFile::parse`] does, and keeps only the puzzle.
///
/// ```
/// use gridquest::binary_sudoku::Board;
///
/// let board: Board = "1.\n.0".parse()?;
/// for spelling in ["2\nX _\n_ o", "1,\n,0", "|1 |\n| 0|", "# Two rows\n1\t2\n2\t0"] {
///     assert_eq!(spelling.parse::<Board>()?, board);
/// }
/// let error = "1.\n.7".parse::<Board>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
impl FromStr for Board {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Board, FileError> {
        PuzzleFile::parse(text).map(|file| file.puzzle)
    }
}

fn read_id(row: &Row, rows: &[Row]) -> Result<PuzzleFile, FileError> {
    let text = row.text.split(" #").next().unwrap_or_default();
    let id = Id::read(text).map_err(|error| error.on_line(row.line))?;
    let mut notes = Vec::new();
    if rows.iter().filter(|row| row.is_written() && !is_comment(row.text)).count() > 1 {
        notes.push(Note::new("the id on this line is read, and no other text").on_line(row.line));
    }
    Ok(PuzzleFile { puzzle: id.puzzle, allows_twins: id.allows_twins, notes })
}

/// A `#` is a blank if the lines that could be rows make a grid that way, or if most of them have
/// one. Otherwise it starts a comment.
fn read_grid(text: &str) -> Result<PuzzleFile, FileError> {
    let could_be_row =
        |line: &str| !line.contains(|mark: char| mark.is_alphanumeric() && !marks::is_mark(mark));
    let rows: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty() && could_be_row(line)).collect();
    let with_hash = rows.iter().filter(|row| row.contains('#')).count();
    if with_hash > 0 && !rows.iter().any(|row| row.contains(marks::BLANKS)) {
        let file =
            read_text(&without_comments(text, |line| !is_comment(line) || could_be_row(line)));
        if file.is_ok() || 2 * with_hash > rows.len() {
            return file;
        }
    }
    read_text(&without_comments(text, |_| false))
}

/// The text with every line in its place, but without comments and without lines like `+--+--+`.
fn without_comments(text: &str, keeps_hashes: impl Fn(&str) -> bool) -> String {
    let is_border = |line: &str| line.contains('+') && line.chars().all(|m| "+-=| ".contains(m));
    let lines = text.lines().map(|line| match line.split_once('#') {
        _ if is_border(line) => "",
        Some(_) if keeps_hashes(line) => line,
        Some(_) if is_comment(line) => "",
        Some((before, _comment)) => before,
        None => line,
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn read_text(text: &str) -> Result<PuzzleFile, FileError> {
    let mut notes = Vec::new();
    let mut rows = table::rows(text, &SEPARATORS, &mut notes)?;
    rows.retain(|row| !row.text.is_empty());
    table::remove_titles(&mut rows, marks::is_mark, &mut notes);
    let (puzzle, more_notes) = read_sized(&rows)?;
    notes.extend(more_notes);
    Ok(PuzzleFile { puzzle, allows_twins: false, notes })
}

/// Reads rows of which the first may give the size.
fn read_sized(rows: &[Row]) -> Result<(Board, Vec<Note>), FileError> {
    // "10" may be a size or the first row of a small grid, so the grid is tried first.
    let whole = read_rows(rows);
    let size = rows.first().and_then(Row::as_size).filter(|size| size.width < 100);
    let (Err(_), Some(size)) = (&whole, size) else { return whole };
    let (board, notes) = read_rows(&rows[1..])?;
    if size != board.size() {
        let cause = format!("the size line says {size}, but the grid is {}", board.size());
        return Err(FileError::new(cause).on_line(rows[0].line));
    }
    Ok((board, notes))
}

fn read_rows(rows: &[Row]) -> Result<(Board, Vec<Note>), FileError> {
    table::check_fields(rows)?;
    let mut notes = Vec::new();
    let shape = shape::find(rows, &mut notes);
    let board = marks::read(&shape, &mut notes)?;
    Ok((board, notes))
}

/// How many puzzles stand one under another, or each on one long line.
fn count_grids(text: &str) -> usize {
    let text = without_comments(text, |_| false);
    let mut rows = table::rows(&text, &SEPARATORS, &mut Vec::new()).unwrap_or_default();
    rows.retain(|row| !row.text.is_empty() && !table::is_title(row, 0, marks::is_mark));
    if rows.chunks(1).all(is_puzzle) {
        return rows.len();
    }
    rows.chunk_by(|above, below| above.line + 1 == below.line).map(count_stacked).sum()
}

/// How many puzzles of one size these rows are, with no empty line, comment or title between them.
fn count_stacked(rows: &[Row]) -> usize {
    if is_puzzle(rows) {
        return 1;
    }
    let is_side = |&side: &usize| Side::new(side).is_ok() && rows.len().is_multiple_of(side);
    let mut sides = (1..rows.len()).rev().filter(is_side);
    sides.find(|&side| rows.chunks(side).all(is_puzzle)).map_or(0, |side| rows.len() / side)
}

fn is_puzzle(rows: &[Row]) -> bool {
    (rows.len() > 1 || rows[0].width() > 30) && read_sized(rows).is_ok()
}
