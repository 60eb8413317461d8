//! Finding the square of characters in a puzzle's file.

use super::marks::{self, Reading};
use crate::binary_sudoku::settings::square_side;
use crate::coordinates::{Point, Size};
use crate::files::block::{Block, Format};
use crate::files::row::{Cell, Row};
use crate::files::{FileError, Note, table};
use crate::grid::Grid;

const SYMBOLS: [char; 6] = ['0', '1', 'o', 'x', 'O', 'X'];
const MARKS: &str = "01oxOX2#.-_?*";

pub struct Puzzle;

impl Format for Puzzle {
    fn knows(&self, cell: Cell) -> bool {
        cell.mark().map_or(cell == Cell::read("-1"), |mark| MARKS.contains(mark))
    }

    fn cause(&self, cell: String) -> String {
        cell + " is not a cell (symbols: 0 1 O X; blanks: . - _; a comment starts with #)"
    }
}

/// The text without comments and lines like `+--+--+`, and with a line for each row of `10/01`.
/// A `#` is a blank if more rows have it than any other mark for that.
pub fn without_comments(text: &str) -> String {
    let is_row = |line: &&str| line.chars().all(|c| !c.is_alphanumeric() || MARKS.contains(c));
    let rows = || text.lines().filter(is_row).filter(|line| line.contains(SYMBOLS));
    let with = |marks: &[char]| rows().filter(|row| row.contains(marks)).count();
    let has_hashes = with(&['#']) > with(&['.', '-', '_', '?', '*']).max(1);
    let lines = text.lines().map(|line| match line.split_once('#') {
        _ if line.contains('+') && line.chars().all(|mark| "+-=| ".contains(mark)) => "",
        Some(_) if has_hashes && is_row(&line) => line,
        Some((before, _)) if before.trim_matches([' ', '"']).is_empty() => "",
        comment => comment.map_or(line, |(before, _)| before),
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    if text.trim().contains('\n') { text } else { text.replace('/', "\n") }
}

/// The rows. A space or an empty field is a blank, unless many rows have a mark for that.
pub fn rows<'a>(text: &'a str, notes: &mut Vec<Note>) -> Result<Vec<Row<'a>>, FileError> {
    let rows = table::rows(text, |_| false, notes)?;
    let bare: Vec<Row> = rows.iter().map(Row::without_spaces).collect();
    let alike: Vec<_> = bare.iter().filter(|r| r.filled > 0 && Puzzle.stray(r).is_none()).collect();
    let is_blank = |cell: Cell| cell.mark().is_none_or(|c| c != ' ' && !SYMBOLS.contains(&c));
    let with_marks = alike.iter().filter(|row| row.cells().any(is_blank)).count();
    let is_full = alike.len() > 2 && alike.iter().all(|row| row.filled == alike.len());
    Ok(if is_full || 2 * with_marks > alike.len() { bare } else { rows })
}

pub fn read(rows: &[Row], notes: &mut Vec<Note>) -> Result<Reading, FileError> {
    let mut block = Block::find(rows, &Puzzle, true)?;
    crop(&mut block)?;
    let mut marks = block.grid(|cell| cell.mark().or(Some('-')))?;
    let side = marks.size().width.isqrt();
    if marks.size() == Size::new(side * side, 1) {
        marks = Grid::from_fn(Size::new(side, side), |at| marks[Point::new(side * at.y + at.x, 0)]);
    }
    let side = square_side(marks.size());
    notes.extend(block.leave_out(marks.size(), side.is_ok())?);
    let side = side.map_err(|cause| block.rows[0].error(0, cause))?;
    marks::read(&marks, side).map_err(|(unclear, cause)| {
        let find = |row: &Row| row.fields().position(|field| field.starts_with(unclear));
        let error = block.rows.iter().find_map(|row| Some(row.error(find(row)?, cause)));
        error.unwrap_or(FileError::new(cause))
    })
}

/// Leaves out the blanks that cannot be cells: those of `1 0 1`, and those that leave no square.
fn crop(block: &mut Block) -> Result<(), FileError> {
    let (mut givens, Size { width, height }) = (block.clone(), block.size());
    givens.crop();
    let (side, room) = (givens.size().width.max(givens.size().height), width.min(height));
    let filled: usize = block.rows.iter().map(|row| row.filled).sum();
    // Givens that are packed like a puzzle's may be a smaller puzzle.
    let may_be_smaller = side + 2 <= room && 6 * filled >= (side * side).max(16);
    if height > 1 && width + 1 >= 2 * height && block.is_spaced_out() {
        block.step = 2;
    } else if side % 2 == 0 && (side + 1 >= room || filled == side * side && side > 2) {
        block.columns = if givens.size().width == side { givens.columns } else { 0..width };
        block.rows = if givens.rows.len() == side { givens.rows } else { block.rows.clone() };
    }
    let size = block.size();
    if may_be_smaller && size.height == height
        || size.width != size.height && side <= room && side > 1
    {
        let cause = "the empty cells round the givens could be a margin. Write . for each blank";
        return Err(block.rows[0].error(0, cause));
    }
    Ok(())
}
