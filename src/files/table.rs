//! From text to rows of cells, for maps and puzzles alike.
//!
//! Whether it came from an editor, a spreadsheet or a program, a row ends up as a string with a
//! character for each cell. What those characters mean is for the reader of each kind to say.

use super::row::{Row, cell, unquoted};
use super::{FileError, Note, lists};
use crate::wording::quote;

/// What may stand between two cells.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Far more than any grid has, with its comments.
pub(super) const MAX_ROWS: usize = 100_000;

pub(super) fn too_many_rows(line: usize) -> FileError {
    FileError::new(format!("the file has more than the limit of {MAX_ROWS} rows")).on_line(line)
}

/// Does this line start with `#`? A spreadsheet may have put it in quotes.
pub fn is_comment(line: &str) -> bool {
    line.trim_start_matches([' ', '\t', '"']).starts_with('#')
}

/// The lines, with each character as a cell.
pub fn lines(text: &str) -> Result<Vec<Row<'_>>, FileError> {
    let lines = (1..).zip(text.trim_end_matches('\n').lines());
    let mut rows = lines.map(|(line, text)| Row::new(line, 1, text));
    let first = rows.by_ref().take(MAX_ROWS).collect();
    rows.next().map_or(Ok(first), |row| Err(too_many_rows(row.line)))
}

/// The rows of a list, a table or plain text. One that cannot be split, such as a title, is kept
/// as it is.
pub fn rows<'a>(
    text: &'a str,
    separators: &[char],
    notes: &mut Vec<Note>,
) -> Result<Vec<Row<'a>>, FileError> {
    let mut rows = lines(text)?;
    // A program that prints a row at a time leaves out the outer list.
    let is_list = |row: &Row| row.text.starts_with('[') && row.text.trim_end().ends_with(']');
    let is_printed = rows.len() > 1 && rows.iter().filter(|row| row.is_written()).all(is_list);
    if let Some(start) = lists::find(text).filter(|&at| !is_printed || text[at..].starts_with("[["))
    {
        return lists::rows(text, start, notes);
    }
    // A spreadsheet may name its separator in a line of its own.
    rows.retain(|row| !unquoted(row.text).starts_with("sep="));
    for &separator in separators {
        remove_labels(&mut rows, separator, notes);
    }
    Ok(rows.iter().map(|row| split(row, separators)).collect())
}

fn split<'a>(row: &Row<'a>, separators: &[char]) -> Row<'a> {
    let is_list = row.text.trim_end().trim_end_matches(',').ends_with(']');
    // NumPy's `savetxt` puts spaces between numbers like 1.000e+00.
    if let Some(list) = row.inside('[', ']').filter(|_| is_list) {
        return lists::split(&list);
    } else if let Some(numbers) = row.text.contains("e+00").then(|| row.split_at(' ')).flatten() {
        return numbers;
    }
    let barred = row.inside('|', '|').filter(|_| separators.contains(&'|'));
    let row = barred.as_ref().unwrap_or(row);
    let split = separators.iter().find_map(|&separator| row.split_at(separator));
    split.unwrap_or_else(|| row.unpadded(separators))
}

/// Leaves out a header like `A,B,C` or `,0,1,2`, and a first column that numbers the rows.
fn remove_labels(rows: &mut Vec<Row>, separator: char, notes: &mut Vec<Note>) {
    let is_full = |row: &Row| labels(row, separator).nth(2).is_some();
    let Some(top) = rows.iter().position(is_full) else { return };
    // The corner above the numbers of the rows is empty, or has a name.
    let corner = rows[top].fields(separator).next().and_then(cell);
    let counts = |skipped| count_up(labels(&rows[top], separator).skip(skipped), 3);
    let has_corner = corner == Some(' ') && counts(0) || corner.is_none() && counts(1);
    if has_corner || counts(0) {
        let line = rows.remove(top).line;
        notes.push(Note::new("this line is read as a header, and left out").on_line(line));
    }
    let rows: Vec<&mut Row> = rows[top..].iter_mut().filter(|row| row.is_written()).collect();
    let firsts = rows.iter().map(|row| row.fields(separator).next().map_or("", unquoted));
    let is_table = rows.iter().all(|row| row.text.contains(separator));
    if is_table && count_up(firsts, if has_corner { 1 } else { 4 }) {
        for row in rows {
            *row = row.after(row.text.find(separator).map_or(0, |index| index + 1));
        }
        notes.push(Note::new("the first column is read as the numbers of the rows, and left out"));
    }
}

fn labels<'a>(row: &Row<'a>, separator: char) -> impl Iterator<Item = &'a str> + use<'a> {
    row.fields(separator).map(unquoted).filter(|field| !field.is_empty())
}

/// Are there at least so many labels, and do they run like `0 1 2`, `V1 V2 V3` or `A B C`?
fn count_up<'a>(labels: impl Iterator<Item = &'a str>, at_least: usize) -> bool {
    let value = |label: &str| match label.trim_start_matches(|mark: char| !mark.is_ascii_digit()) {
        "" if (1..=3).contains(&label.len()) => label
            .chars()
            .try_fold(0, |value, letter| Some(26 * value + letter.to_digit(36)? as usize - 9)),
        digits => digits.parse().ok(),
    };
    let mut values = labels.map(value);
    let Some(Some(first @ 0..=1)) = values.next() else { return false };
    let last = values.try_fold(first, |last, value| value.filter(|&value| value == last + 1));
    last.is_some_and(|last| last - first + 1 >= at_least)
}

/// Leaves out the words above and below the grid, with a note for each line.
pub fn remove_titles(rows: &mut Vec<Row>, is_cell: impl Fn(char) -> bool, notes: &mut Vec<Note>) {
    let written: Vec<&Row> = rows.iter().filter(|row| row.is_written()).collect();
    let width = written.get(written.len() / 2).map_or(0, |row| row.width());
    let is_row = |row: &&Row| !is_title(row, width, &is_cell);
    let (Some(first), Some(last)) =
        (written.iter().position(is_row), written.iter().rposition(is_row))
    else {
        return;
    };
    let (above, below) = (&written[..first], &written[last + 1..]);
    // A page of prose is no grid, even if one of its lines could be a row.
    let grid = &written[first..=last];
    if above.len() + below.len() > grid.len() + 3 || grid.len() == 1 && grid[0].width() < 3 {
        return;
    }
    for (titles, name) in [(above, "title"), (below, "caption")] {
        let note = |row: &&Row| {
            let text = quote(row.text.trim());
            Note::new(format!("{text} is read as a {name}, and left out")).on_line(row.line)
        };
        notes.extend(titles.iter().map(note));
    }
    let top = above.last().map_or(0, |row| row.line + 1);
    let bottom = below.first().map_or(usize::MAX, |row| row.line);
    rows.retain(|row| (top..bottom).contains(&row.line));
}

/// A row with a slip in it is no title. That takes two different characters that are no cells, in a
/// line that is mostly such characters, or is not as wide as the grid.
pub fn is_title(row: &Row, width: usize, is_cell: impl Fn(char) -> bool) -> bool {
    let is_mark = |mark: &char| !mark.is_whitespace() && *mark != '"' && !SEPARATORS.contains(mark);
    let marks = || row.cells.chars().filter(is_mark);
    let others = || marks().filter(|&mark| !is_cell(mark));
    let Some(first) = others().next() else { return false };
    let is_mostly_others = 2 * others().count() > marks().count();
    // A row of a table with a long number in it could not be split, so its width tells nothing.
    let is_other_width = row.width() != width && !row.cells.contains(SEPARATORS);
    let is_text = others().any(char::is_alphabetic) || is_other_width && row.as_size().is_none();
    let is_markdown = marks().all(|mark| mark == '=') || row.text.starts_with("```");
    is_markdown
        || is_text && others().any(|mark| mark != first) && (is_mostly_others || is_other_width)
}

/// In a table, finds a field that holds more than one cell.
pub fn check_fields(rows: &[Row]) -> Result<(), FileError> {
    let written = || rows.iter().filter(|row| row.is_written());
    // Tabs may also indent rows that are not split.
    let separator = written().find_map(|row| row.separator.filter(|&mark| mark != '\t'));
    for row in written().filter(|row| row.separator.is_none()) {
        let own = || [',', ';'].into_iter().find(|&mark| row.text.contains(mark));
        let Some(separator) = separator.or_else(own) else { continue };
        let mut split = row.clone();
        split.separator = Some(separator);
        if let Some((x, field)) = (0..).zip(row.fields(separator)).find(|f| cell(f.1).is_none()) {
            let cause = format!("{} is not a cell: a cell is one character", quote(field.trim()));
            return Err(split.error(x, cause));
        }
    }
    Ok(())
}
