//! A table of 0 and 1, in which 1 is a wall.

use super::kind::Kind;
use super::{Map, maze, rectangle};
use crate::files::{FileError, Note, Row};
use crate::quest::Tiles;

pub fn is_digit(mark: char) -> bool {
    matches!(mark, '0' | '1')
}

/// Are most cells digits? Where there is only one digit, it may draw the walls of a maze.
pub fn are_numbers(rows: &[Row]) -> bool {
    let marks = || rows.iter().flat_map(|row| row.cells.chars()).filter(|&mark| mark != ' ');
    let digits = || marks().filter(char::is_ascii_digit);
    2 * digits().count() > marks().count() && digits().min() != digits().max()
}

/// What a character costs, if it is a cell. The start and the goal may be marked as in a maze.
pub fn cost(mark: char) -> Option<u8> {
    match mark {
        '1' => Some(0),
        _ => (mark == '0' || maze::is_end(mark)).then_some(1),
    }
}

pub fn read(rows: &[Row], tiles: &Tiles, notes: &mut Vec<Note>) -> Result<Map, FileError> {
    let cost = |mark| tiles.given_cost(mark).or(cost(mark));
    let marks = rectangle::read(rows, Kind::Digits, tiles, |mark| cost(mark).is_some(), notes)?;
    if tiles.walls.is_none() && cost('1') == Some(0) {
        notes.push(Note::new("1 is read as a wall, and 0 as open. For walls of 0, give --wall 0"));
    }
    Ok(maze::build(&marks, cost))
}
