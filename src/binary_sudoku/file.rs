//! Reading a puzzle in any of the ways that people write one.
//!
//! A space may be a blank, or only keep two cells apart, and no one row can tell which. So the
//! whole file is looked at first, to find its [`Format`], and then each row is read in that format.

use std::str::FromStr;

use super::{Board, Side, Symbol};
use crate::coordinates::Size;
use crate::digits::number;
use crate::files::FileError;
use crate::wording::{count, quote};

/// The marks that can only mean a blank.
const BLANKS: [char; 3] = ['.', '-', '_'];

/// A line of the file, without its comment and its bars.
struct Row<'a> {
    line: usize,
    /// The column in which `text` starts.
    column: usize,
    text: &'a str,
}

/// What stands for one cell, and its column in the file.
type Field<'a> = (usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// This separator stands between cells, and an empty cell is a blank.
    Fields(char),
    /// Each character is a cell, apart from spaces and tabs.
    Marks,
    /// A space is a blank, and there is a cell every so many characters.
    Spaces(usize),
}

/// Reads a row a line. The book's appendix on formats lists the spellings.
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
        let rows: Vec<Row> = (1..).zip(text.lines()).filter_map(row).collect();
        // "10" may be a size or the first row of a small grid, so the grid is tried first.
        let whole = read_grid(&rows);
        let (Err(_), Some(size)) = (&whole, rows.first().and_then(size_line)) else {
            return whole;
        };
        let board = read_grid(&rows[1..])?;
        if size != board.size() {
            let cause = format!("the size line says {size}, but the grid is {}", board.size());
            return Err(FileError::new(cause).on_line(rows[0].line));
        }
        Ok(board)
    }
}

/// The part of a line that holds cells, if any does. Spaces are kept, since they may be blanks.
fn row((line, whole): (usize, &str)) -> Option<Row<'_>> {
    let is_comment = whole.trim_start_matches([' ', '\t', '"']).starts_with('#');
    // A spreadsheet may name its separator in a line of its own.
    if whole.is_empty() || is_comment || whole.starts_with("sep=") {
        return None;
    }
    let text = whole.split_once('#').map_or(whole, |(before, _comment)| before);
    let Some(inside) = text.trim_start().strip_prefix('|') else {
        return Some(Row { line, column: 1, text });
    };
    let column = text.chars().count() - inside.chars().count() + 1;
    Some(Row { line, column, text: inside.trim_end().strip_suffix('|').unwrap_or(inside) })
}

/// Reads `6` or `6 6`, which a spreadsheet may have padded with separators.
fn size_line(row: &Row) -> Option<Size> {
    let words = row.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let side = |word| number(word).ok().filter(|side| (2..100).contains(side));
    match words.map(side).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some(Size::new(side, side)),
        [height, width] => Some(Size::new(width, height)),
        _ => None,
    }
}

fn detect_format(rows: &[Row]) -> Format {
    let written = || rows.iter().map(|row| row.text).filter(|text| !text.trim().is_empty());
    let has = |mark: char| written().any(|text| text.contains(mark));
    let is_square = |format| {
        let table = table(rows, format);
        table.iter().all(|(_, fields)| fields.len() == table.len())
    };
    let is_spaced_out = |text: &str| text.chars().skip(1).step_by(2).all(|mark| mark == ' ');
    let likely = match [',', ';'].into_iter().find(|&separator| has(separator)) {
        Some(separator) => return Format::Fields(separator),
        None if BLANKS.into_iter().any(has) || has('2') => return Format::Marks,
        None if rows.iter().any(|row| row.text.contains('\t')) => Format::Fields('\t'),
        None if has(' ') && written().all(is_spaced_out) => Format::Spaces(2),
        None => Format::Spaces(1),
    };
    // With no mark for a blank, only the shape of the result can tell what the spaces are.
    let choices = [Format::Spaces(1), likely, Format::Marks];
    choices.into_iter().find(|&format| is_square(format)).unwrap_or(likely)
}

/// The rows that count in this format, each with its line and its fields.
fn table<'a>(rows: &[Row<'a>], format: Format) -> Vec<(usize, Vec<Field<'a>>)> {
    let is_written = |row: &&Row| !row.text.trim().is_empty();
    let shortest = rows.iter().filter(is_written).map(|row| row.text.len()).min().unwrap_or(0);
    let counts = |row: &&Row| match format {
        Format::Fields(separator) => is_written(row) || row.text.contains(separator),
        Format::Marks => is_written(row),
        Format::Spaces(_) => row.text.len() >= shortest,
    };
    let mut table: Vec<_> =
        rows.iter().filter(counts).map(|row| (row.line, fields(row, format))).collect();
    // Some programs put a separator or a space after the last cell too.
    let side = table.len();
    let has_spare = |fields: &[Field]| matches!(fields.get(side..), Some([(_, "")]));
    if table.iter().all(|(_, fields)| has_spare(fields)) {
        table.iter_mut().for_each(|(_, fields)| fields.truncate(side));
    }
    table
}

fn fields<'a>(row: &Row<'a>, format: Format) -> Vec<Field<'a>> {
    let characters = (row.column..).zip(row.text.split_inclusive(|_| true).map(str::trim));
    match format {
        Format::Marks => characters.filter(|(_, mark)| !mark.is_empty()).collect(),
        Format::Spaces(step) => characters.step_by(step).collect(),
        Format::Fields(separator) => {
            let mut next = row.column;
            let placed = |field: &'a str| {
                let column = next;
                next += field.chars().count() + 1;
                // A table with empty cells is often saved with 1.0 for 1.
                let text = field.trim().trim_matches('"').trim();
                (column, if matches!(text, "0.0" | "1.0") { &text[..1] } else { text })
            };
            row.text.split(separator).map(placed).collect()
        }
    }
}

fn read_grid(rows: &[Row]) -> Result<Board, FileError> {
    let format = detect_format(rows);
    let table = table(rows, format);
    let two_is_blank = !rows.iter().any(|row| row.text.contains(BLANKS))
        && !table.iter().flat_map(|(_, fields)| fields).any(|(_, text)| text.is_empty());
    let mut cells = Vec::new();
    for (line, fields) in &table {
        let read = |&(column, text): &Field| {
            read_cell(text, two_is_blank).map_err(|cause| FileError::new(cause).at(*line, column))
        };
        cells.push(fields.iter().map(read).collect::<Result<Vec<_>, _>>()?);
    }
    let side = read_side(&table, format)?;
    Ok(Board::from_fn(side, |cell| cells[cell.y][cell.x]))
}

fn read_cell(text: &str, two_is_blank: bool) -> Result<Option<Symbol>, String> {
    match (text, text.parse::<char>().ok()) {
        ("", _) => Ok(None),
        ("2", _) if two_is_blank => Ok(None),
        ("2", _) => Err("a 2 is a blank only in a file that marks blanks in no other way".into()),
        (_, Some(mark)) if BLANKS.contains(&mark) => Ok(None),
        (_, mark) => mark.and_then(Symbol::read).map(Some).ok_or(format!(
            "{} is not a cell (symbols: 0 1 O X; blanks: . - _; a comment starts with #)",
            quote(text)
        )),
    }
}

/// The side of the grid, or what is wrong with its shape.
fn read_side(table: &[(usize, Vec<Field>)], format: Format) -> Result<Side, FileError> {
    let Some((first_line, first)) = table.first() else {
        return Err(FileError::new("there is no grid in the file"));
    };
    // If the first row is the odd one out, the error should name it.
    let height = table.len();
    let is_as_wide_as_high = table.iter().any(|(_, fields)| fields.len() == height);
    let width = if is_as_wide_as_high { height } else { first.len() };

    if let Some((line, fields)) = table.iter().find(|(_, fields)| fields.len() != width) {
        let has = count(fields.len(), "cell");
        let mut cause = format!("the grid is ragged: this row has {has}, and another has {width}");
        if matches!(format, Format::Spaces(_)) {
            cause += " (where spaces are blanks, those at the end of a row count too)";
        }
        let after_the_last = fields.last().map_or(1, |(column, text)| column + text.len());
        let column = fields.get(width).map_or(after_the_last, |(column, _)| *column);
        return Err(FileError::new(cause).at(*line, column));
    }
    if width != height {
        let line = table[width.min(height - 1)].0;
        return Err(FileError::new(not_square(width, height)).on_line(line));
    }
    Side::new(width).map_err(|cause| FileError::new(cause).on_line(*first_line))
}

pub(super) fn not_square(width: usize, height: usize) -> String {
    format!("the grid must be square, but it is {width} wide and {height} high")
}
