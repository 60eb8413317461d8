//! A grid that is a list of lists or a list of strings, as in JSON, Python or C.

use super::row::{QUOTES, Row};
use super::table::{MAX_ROWS, too_many_rows};
use super::{FileError, Note};

/// Where the outer list opens, if the text has one outside its comments.
pub fn find(text: &str) -> Option<usize> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let code = line.split('#').next().unwrap_or_default();
        for (index, bracket) in code.match_indices(['[', '{']) {
            let next = text[start + index + 1..].trim_start();
            if next.starts_with(bracket) || bracket == "[" && next.starts_with(['"', '\'', '(']) {
                return Some(start + index);
            }
        }
        start += line.len();
    }
    None
}

/// The items of the list that opens at `start`, each without its brackets or quotes.
pub fn rows<'a>(
    text: &'a str,
    start: usize,
    notes: &mut Vec<Note>,
) -> Result<Vec<Row<'a>>, FileError> {
    let mut rest = Cursor { text, line: 1, column: 1 };
    rest.take(start + 1);
    let mut rows = Vec::new();
    loop {
        rest.take(rest.text.len() - rest.text.trim_start_matches(is_between_items).len());
        let close = match rest.text.chars().next() {
            Some(']' | '}') => break,
            Some('#' | '/') => {
                rest.take(rest.text.find('\n').unwrap_or(rest.text.len()));
                continue;
            }
            Some('[') => ']',
            Some('{') => '}',
            Some('(') => ')',
            Some(quote @ ('"' | '\'')) => quote,
            _ => return Err(rest.error("expected a row in brackets or quotes, or the list's end")),
        };
        rest.take(1);
        let length = rest.text.find(close).ok_or_else(|| rest.error("this row is never closed"))?;
        let (line, column) = (rest.line, rest.column);
        let item = &rest.take(length + 1)[..length];
        if rows.len() == MAX_ROWS {
            return Err(too_many_rows(line));
        }
        let is_string = QUOTES.contains(&close);
        rows.push(match is_string {
            true => Row::new(line, column, item),
            false => split(&Row::new(line, column, item.trim_end_matches(is_between_items))),
        });
    }
    // `maze = ` holds no cells, but `"start": [1, 1]` may matter.
    if rest.text.contains(char::is_alphanumeric) || text[..start].contains([',', ']']) {
        notes.push(
            Note::new("the list that ends here is read, and no other text").on_line(rest.line),
        );
    }
    Ok(rows)
}

/// The inside of a list, split at its commas or else at its spaces.
pub fn split<'a>(row: &Row<'a>) -> Row<'a> {
    let separator = if row.text.contains(',') { ',' } else { ' ' };
    row.split_at(separator).unwrap_or_else(|| row.unpadded(&[]))
}

fn is_between_items(mark: char) -> bool {
    mark == ',' || mark.is_whitespace()
}

/// The text that is still to be read, and where it starts.
struct Cursor<'a> {
    text: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.text.split_at(bytes);
        self.text = rest;
        self.line += taken.matches('\n').count();
        self.column = match taken.rsplit_once('\n') {
            Some((_, last_line)) => 1 + last_line.chars().count(),
            None => self.column + taken.chars().count(),
        };
        taken
    }

    fn error(&self, cause: &str) -> FileError {
        FileError::new(cause).at(self.line, self.column)
    }
}
