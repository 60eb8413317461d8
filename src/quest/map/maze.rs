//! A drawn maze: walls of `#`, `%`, `█` or lines, with spaces and dots between them.
//!
//! A space is a cell here. So are the spaces that an editor has trimmed off a row.

use std::iter;

use super::kind::Kind;
use super::{Map, rectangle};
use crate::coordinates::{Point, Size};
use crate::files::{FileError, Note, Row};
use crate::grid::Grid;
use crate::quest::Tiles;
use crate::search::MAX_SIDE;

pub const STARTS: [char; 3] = ['S', 'A', 'P'];
const GOALS: [char; 3] = ['E', 'B', 'G'];

pub fn is_end(mark: char) -> bool {
    STARTS.contains(&mark) || GOALS.contains(&mark)
}

/// `+`, `-`, `|` and the characters for drawing boxes.
fn is_line(mark: char) -> bool {
    matches!(mark, '+' | '-' | '|' | '─'..='╿')
}

/// What a character costs, if it is a cell.
pub fn cost(mark: char) -> Option<u8> {
    match mark {
        '#' | '%' | '█' => Some(0),
        _ if is_line(mark) => Some(0),
        _ => (matches!(mark, ' ' | '\u{a0}' | '.' | '·') || is_end(mark)).then_some(1),
    }
}

pub fn read(rows: &[Row], tiles: &Tiles, notes: &mut Vec<Note>) -> Result<Map, FileError> {
    let rows = drawn_rows(rows, notes);
    // In a Pac-Man layout, `o` is a capsule. Elsewhere it may as well be a rock.
    let is_pac_man = rows.iter().any(|row| row.cells.contains(['%', 'P']));
    let cost =
        |mark| tiles.given_cost(mark).or(cost(mark)).or((is_pac_man && mark == 'o').then_some(1));
    for (y, row) in rows.iter().enumerate() {
        if let Some((x, mark)) =
            row.cells.chars().enumerate().find(|&(_, mark)| cost(mark).is_none())
        {
            return Err(Kind::Maze.unknown(row, x, mark, tiles));
        }
        rectangle::check_size(row, 0, Size::new(0, y + 1))?;
    }
    let Some(widest) = rows.iter().max_by_key(|row| row.width()) else {
        return Err(FileError::new("the map has no rows"));
    };
    let (left, right) = columns(&rows, widest.width(), notes);
    let step = if is_spaced_out(&rows, left) { 2 } else { 1 };
    let size = Size::new((right - left).div_ceil(step), rows.len());
    rectangle::check_size(widest, left + step * MAX_SIDE, size)?;

    if step == 2 {
        notes.push(Note::new("every second character is read as a space between two cells"));
    }
    if tiles.walls.is_none() && rows.iter().any(|row| row.cells.contains(is_line)) {
        notes.push(Note::new("lines are read as walls, and each character as one cell"));
    }
    let cells = |row| padded(row).skip(left).step_by(step).take(size.width);
    let marks = Grid::from_vec(size, rows.into_iter().flat_map(cells).collect());
    Ok(build(&marks.map_err(FileError::new)?, cost))
}

/// The map for these characters, with the start and the goal that they mark.
pub fn build(marks: &Grid<char>, cost: impl Fn(char) -> Option<u8>) -> Map {
    let costs = Grid::from_fn(marks.size(), |cell| cost(marks[cell]).unwrap_or(0));
    let once = |mark: &char| {
        let index = only(marks.iter().enumerate().filter(|&(_, other)| other == mark))?.0;
        Some(Point::new(index % marks.size().width, index / marks.size().width))
            .filter(|&cell| costs[cell] > 0)
    };
    let start = only(STARTS.iter().filter_map(once));
    // Pac-Man's goal in a maze is its one dot.
    let dot = || once(&'.').filter(|_| start.is_some_and(|cell| marks[cell] == 'P'));
    let goal = only(GOALS.iter().filter_map(once)).or_else(dot);
    Map { is_maze: true, start, goal, ..Map::from_costs(costs) }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn padded<'a>(row: &'a Row) -> impl Iterator<Item = char> + 'a {
    row.cells.chars().chain(iter::repeat(' '))
}

/// The rows without the empty ones above and below. Spaces as wide as the maze are a row.
fn drawn_rows<'a>(rows: &'a [Row<'a>], notes: &mut Vec<Note>) -> Vec<&'a Row<'a>> {
    let width = rows.iter().filter(|row| row.is_written()).map(Row::width).max();
    let is_drawn =
        |row: &Row| row.is_written() || row.separator.is_none() && Some(row.width()) == width;
    let (Some(top), Some(bottom)) =
        (rows.iter().position(is_drawn), rows.iter().rposition(is_drawn))
    else {
        return Vec::new();
    };
    let rows = &rows[top..=bottom];
    let Some(empty) = rows.iter().find(|row| row.text.is_empty()) else {
        return rows.iter().collect();
    };
    let is_double_spaced =
        rows.len() > 3 && rows.iter().skip(1).step_by(2).all(|row| row.text.is_empty());
    let (step, text) = match is_double_spaced {
        true => (2, "every second line is empty, and is left out"),
        false => (1, "an empty line inside the maze is read as a row of open cells"),
    };
    notes.push(Note::new(text).on_line(empty.line));
    rows.iter().step_by(step).collect()
}

/// The first column of the maze, and the one after its last.
fn columns(rows: &[&Row], width: usize, notes: &mut Vec<Note>) -> (usize, usize) {
    let span = |row: &&Row| (row.indent(), row.cells.trim_end().chars().count());
    let spans: Vec<(usize, usize)> = rows.iter().filter(|row| row.is_written()).map(span).collect();
    let left = spans.iter().map(|span| span.0).min().unwrap_or(0);
    let right = spans.iter().map(|span| span.1).max().unwrap_or(width);
    if rows.iter().any(|row| row.separator.is_some()) {
        return (left, right);
    }
    // Spaces on one side of a maze with four corners are an indent, or were left there by mistake.
    let has_corners = right >= left + 3
        && rows.len() >= 3
        && [rows[0], rows[rows.len() - 1]].iter().all(|row| span(row) == (left, right));
    if has_corners && (left > 0) != (right < width) {
        notes.push(Note::new("the spaces beside the maze are left out. Write . for an open cell"));
        return (left, right);
    }
    (0, width)
}

/// Is the maze drawn like `# # # #`, with a space after each cell?
fn is_spaced_out(rows: &[&Row], left: usize) -> bool {
    let has_gaps = |row: &&Row| {
        row.separator.is_none()
            && row.cells.chars().skip(left + 1).step_by(2).all(|mark| mark == ' ')
    };
    let top = rows[0].cells.trim();
    rows.len() >= 3 && top.chars().count() >= 5 && !top.contains("  ") && rows.iter().all(has_gaps)
}
