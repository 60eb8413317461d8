//! The labels of a table: a header like `A,B,C` or `,0,1,2`, and a column that numbers the rows.

use super::error::{FileError, Note};
use super::row::Row;

/// Leaves them out, with a note. `text` is the whole file.
pub fn remove<'a>(rows: &mut Vec<Row<'a>>, text: &'a str, separator: char, notes: &mut Vec<Note>) {
    let Some(top) = rows.iter().position(|row| row.filled > 2) else { return };
    let (header, body) = (rows[top], rows[top + 1..].iter().filter(|row| row.filled > 0));
    let firsts = body.flat_map(|row| row.fields().next());
    // The corner above the numbers of the rows is empty, or has a name.
    let has_corner = count_up(header.fields().skip(1)) >= 3 && count_up(firsts) >= 2;
    // In a narrow table, a short run of numbers may well be cells.
    let fewest = if header.numbers().is_empty() { 3 } else { 4 };
    if has_corner || count_up(header.fields().skip(header.start).take(header.filled)) >= fewest {
        let and = if has_corner { "and the first column are" } else { "is" };
        notes.push(Note::new(format!("line {} {and} left out, as labels", header.line())));
        rows.remove(top);
    }
    for row in rows[top..].iter_mut().filter(|_| has_corner) {
        let (_, rest) = row.text.split_once(separator).unwrap_or(("", row.text));
        *row = Row::new(text, rest, row.separator);
    }
}

/// With no header above them, numbers that count up could be labels or cells.
pub fn check_first_column(rows: &[Row]) -> Result<(), FileError> {
    let firsts = rows.iter().take(9).flat_map(|row| row.fields().nth(row.start));
    let cause = "the first column could be the numbers of the rows. If it is, delete it";
    if count_up(firsts) < 4 { Ok(()) } else { Err(rows[0].error(0, cause)) }
}

/// How many labels there are, if they run like `0 1 2`, `V1 V2 V3` or `A B C`. Otherwise 0.
fn count_up<'a>(labels: impl Iterator<Item = &'a str>) -> usize {
    let append = |value: usize, letter: char| Some(26 * value + letter.to_digit(36)? as usize - 9);
    let mut values = labels.map(|label| match label.trim_start_matches(char::is_alphabetic) {
        "" if (1..=3).contains(&label.len()) => label.chars().try_fold(0, append),
        digits => digits.parse().ok(),
    });
    let Some(Some(first @ 0..=1)) = values.next() else { return 0 };
    let last = values.try_fold(first, |last, value| value.filter(|&value| value == last + 1));
    last.map_or(0, |last| last - first + 1)
}
