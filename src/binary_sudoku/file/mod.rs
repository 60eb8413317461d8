//! Reading a puzzle in any of the ways that people write one.

mod grid;
mod marks;

use std::str::FromStr;

use super::{Board, Id};
use crate::digits::{all_digits, words};
use crate::files::{FileError, Note, block::Format, row::Row, table};

/// A puzzle from a file, and how it was read. The book's appendix on formats lists the spellings.
///
/// ```
/// use gridquest::binary_sudoku::PuzzleFile;
///
/// let file = PuzzleFile::parse("1X\nX0")?;
/// assert_eq!(file.puzzle.to_string(), "1.\n.0");
/// assert_eq!(file.notes[0].to_string(), "X is read as a blank");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PuzzleFile {
    /// The givens.
    pub puzzle: Board,
    /// What was left out, and what was not read as it usually is.
    pub notes: Vec<Note>,
    /// The note of the second sort, if there is one.
    assumption: Option<&'static str>,
}

impl PuzzleFile {
    /// Reads a grid or an id.
    ///
    /// # Errors
    ///
    /// A character is no cell, the grid is no square of even side, there are several puzzles, or
    /// the file could as well hold another puzzle.
    pub fn parse(text: &str) -> Result<PuzzleFile, FileError> {
        table::check_for_errors(text)?;
        let (plain, mut notes) = (grid::without_comments(text), Vec::new());
        let rows = grid::rows(&plain, &mut notes)?;
        let (board, assumption) = match grid::read(&rows, &mut notes) {
            Ok(reading) => reading,
            Err(error) => return read_other(rows, error),
        };
        notes.extend(assumption.map(Note::new));
        Ok(PuzzleFile { puzzle: board.with_rules_of_id_in(text), notes, assumption })
    }
}

/// Reads a file that is not one grid. If it is not one id either, the error says what it is.
fn read_other(mut rows: Vec<Row>, error: FileError) -> Result<PuzzleFile, FileError> {
    rows.retain(|row| row.length > 0);
    let ids: Vec<&Row> = rows.iter().filter(|row| Id::is_meant(row.text)).collect();
    let lines = rows.iter().map(|row| words(row.text).collect::<Vec<_>>());
    let givens = lines.filter(|line| matches!(line[..], [x, _, _] if all_digits(x))).count();
    let cause = match (&ids[..], ids.len().max(count_grids(&rows))) {
        _ if givens > 3.max(rows.len() / 2) => "this is a list of givens. Write the grid".into(),
        (_, many @ 2..) => format!("the file holds {many} puzzles. Save each in its own file"),
        ([row], _) => {
            let id = Id::read(row.text).map_err(|error| error.on_line(row.line()))?;
            let note = Note::new(format!("only the id on line {} is read", row.line()));
            let notes = if rows.len() > 1 { vec![note] } else { Vec::new() };
            return Ok(PuzzleFile { puzzle: id.puzzle, notes, assumption: None });
        }
        _ => return Err(error),
    };
    Err(FileError::new(cause))
}

/// How many whole puzzles there are, one under another or each on one long line.
fn count_grids(rows: &[Row]) -> usize {
    let rows: Vec<&Row> = rows.iter().filter(|row| grid::Puzzle.stray(row).is_none()).collect();
    let count = |rows: &[&Row]| match rows[0].length {
        cells @ 31.. if cells.isqrt().pow(2) == cells => rows.len(),
        side if side.is_multiple_of(2) && rows.len().is_multiple_of(side) => rows.len() / side,
        _ => 0,
    };
    rows.chunk_by(|above, below| above.length == below.length).map(count).sum()
}

/// Reads as [`PuzzleFile::parse`] does, but has no notes to give. So it refuses a text in which a
/// character would not be read as it usually is.
///
/// ```
/// use gridquest::binary_sudoku::Board;
///
/// let board: Board = "1.\n.0".parse()?;
/// for spelling in ["2\nX _\n_ o", "1,\n,0", "|1 |\n| 0|", "# Two rows\n1\t2\n2\t0"] {
///     assert_eq!(spelling.parse::<Board>()?, board);
/// }
/// assert_eq!("1.\n.7".parse::<Board>().unwrap_err().column(), Some(2));
/// assert!("1X\nX0".parse::<Board>().is_err());
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
impl FromStr for Board {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Board, FileError> {
        let PuzzleFile { puzzle, assumption, .. } = PuzzleFile::parse(text)?;
        let Some(note) = assumption else { return Ok(puzzle) };
        Err(FileError::new(format!("this is a puzzle only if {note}. Use PuzzleFile::parse")))
    }
}
