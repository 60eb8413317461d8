//! From text to rows, for maps and puzzles alike. One separator, or none, serves the whole file.

use std::collections::{BTreeMap, BTreeSet};

use super::error::{FileError, Note};
use super::row::{Cell, Row, quoted, unquoted};
use super::{labels, lists};

/// A comma comes last, since beside any of the others it is a decimal point.
pub const SEPARATORS: [char; 4] = [';', '\t', '|', ','];

/// Far more than any grid has, with its comments.
const MAX_ROWS: usize = 100_000;
const MAX_LINE: usize = 200_000;

/// The rows of a list, a table or plain text. A character that `is_cell` is not punctuation.
pub fn rows<'a>(
    text: &'a str,
    is_cell: impl Fn(char) -> bool,
    notes: &mut Vec<Note>,
) -> Result<Vec<Row<'a>>, FileError> {
    let damaged = |list| FileError::new("this list is damaged, or not alone").at_slice(text, list);
    let mut lines = match lists::find(text).filter(|_| !is_cell('[')) {
        Some(list) => lists::items(text, list, notes).ok_or_else(|| damaged(list))?,
        None => text.trim_end_matches('\n').lines().take(MAX_ROWS + 1).collect(),
    };
    if let Some(line) = lines.get(MAX_ROWS).or(lines.iter().find(|line| line.len() > MAX_LINE)) {
        let cause = format!("this is past the limit of {MAX_ROWS} rows of {MAX_LINE} bytes");
        return Err(FileError::new(cause).at_slice(text, line));
    }
    // A spreadsheet may name its separator in a line of its own.
    lines.retain(|line| !unquoted(line).starts_with("sep="));
    for line in &mut lines {
        let barred = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        *line = barred.filter(|_| !is_cell('|')).or(quoted(line)).unwrap_or(line);
    }
    let separators: Vec<char> = SEPARATORS.into_iter().filter(|&mark| !is_cell(mark)).collect();
    let Some(Some(separator)) = most_common(lines.iter().map(|l| vote(l, &separators))) else {
        // A spreadsheet may hold a whole row in its first field.
        let lines = lines.iter().map(|line| line.trim_end_matches(&separators[..]));
        return Ok(lines.map(|line| Row::new(text, quoted(line).unwrap_or(line), None)).collect());
    };
    let mut rows = lines.iter().map(|line| Row::new(text, line, Some(separator))).collect();
    labels::remove(&mut rows, text, separator, notes);
    Ok(rows)
}

/// The separator that splits this line into cells, if any, and what its vote counts. A sentence
/// or a comment has none, and a short line like `5,5` has less than a row.
fn vote(line: &str, separators: &[char]) -> (Option<char>, usize) {
    let separator = separators.iter().copied().find(|&separator| {
        let fields = line.split(separator).map(unquoted).filter(|field| !field.is_empty());
        let fields: Vec<&str> = fields.take(100).collect();
        let is_name = |field: &str| fields.len() > 2 && field.chars().all(char::is_alphanumeric);
        let cells = fields.iter().filter(|field| !Cell::read(field).is_word() || is_name(field));
        let is_cell = |field: &&str| field.chars().count() == 1 || field.ends_with(".0");
        let is_split = line.contains(separator) && (fields.len() > 1 || fields.iter().all(is_cell));
        is_split && 2 * cells.count() >= fields.len()
    });
    let letters: BTreeSet<char> = line.chars().take(100).filter(|c| c.is_alphabetic()).collect();
    let is_sentence = separator.is_none() && letters.len() > 4 || line.starts_with("# ");
    (separator, if is_sentence { 0 } else { line.trim().len().min(10) })
}

/// Finds a spreadsheet's error value, which could pass for a comment.
pub fn check_for_errors(text: &str) -> Result<(), FileError> {
    let errors = ["#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    let Some(error) = errors.iter().find_map(|e| text.matches(e).next()) else { return Ok(()) };
    Err(FileError::new(format!("{error} is a spreadsheet's error")).at_slice(text, error))
}

/// The value whose votes count most. Of equals, the greatest wins.
pub fn most_common<T: Ord>(votes: impl Iterator<Item = (T, usize)>) -> Option<T> {
    let mut totals = BTreeMap::new();
    votes.for_each(|(value, weight)| *totals.entry(value).or_insert(0) += weight);
    totals.into_iter().max_by_key(|&(_, total)| total).map(|(value, _)| value)
}

/// The length that most of these rows have. Blank ones count only if there are no others.
pub fn usual_length<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> Option<usize> {
    most_common(rows.into_iter().map(|row| (row.length, row.filled.min(1))))
}
