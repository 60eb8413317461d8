//! Telling which kind of map a text is.

use super::{Map, digits, letters, maze};
use crate::files::table::{self, SEPARATORS};
use crate::files::{FileError, Note, Row};
use crate::quest::Tiles;
use crate::search::movingai;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Letters,
    Digits,
    Maze,
}

pub fn read(text: &str, tiles: &Tiles, notes: &mut Vec<Note>) -> Result<Map, FileError> {
    if movingai::is_map(text) {
        return movingai::parse_costs(text, |letter| tiles.given_cost(letter)).map(Map::from_costs);
    }
    // Any character may be a config's tile, a comma too. So the plain lines are tried first.
    let lines = table::lines(text)?;
    if letters::fits(&lines, tiles) {
        return letters::read(lines, tiles, notes);
    }
    let mut rows = table::rows(text, &separators(text, tiles), notes)?;
    let kind = Kind::of(&rows, tiles);
    if kind != Kind::Maze {
        letters::remove_comments(&mut rows, tiles, notes);
    }
    remove_titles(&mut rows, kind, tiles, notes);
    remove_size_line(&mut rows);
    // Text of no known kind is refused as such, before a comma in it is taken for a separator.
    if let Some(first) = rows.iter().find(|row| row.is_written())
        && rows.iter().all(|row| row.separator.is_none())
        && tiles.walls.is_none()
        && !kind.knows_most_of(first, tiles)
        && let Some((x, mark)) = (0..)
            .zip(first.cells.chars())
            .find(|&(_, mark)| mark != ' ' && !kind.knows(mark, tiles))
    {
        return Err(kind.unknown(first, x, mark, tiles));
    }
    table::check_fields(&rows)?;
    match kind {
        Kind::Letters => letters::read(rows, tiles, notes),
        Kind::Digits => digits::read(&rows, tiles, notes),
        Kind::Maze => maze::read(&rows, tiles, notes),
    }
}

/// A `|` is a wall in a drawing like `+--+`, and so is a separator that is named as the wall.
fn separators(text: &str, tiles: &Tiles) -> Vec<char> {
    let is_wall = |mark: char| match mark {
        '|' => text.contains("--") || text.contains("+-") || tiles.is_named_wall('|'),
        _ => tiles.walls.as_ref().is_some_and(|walls| walls.chars().eq([mark])),
    };
    SEPARATORS.into_iter().filter(|&mark| !is_wall(mark)).collect()
}

/// With named walls any character is a cell, so a single word as wide as the rest is a row.
fn remove_titles(rows: &mut Vec<Row>, kind: Kind, tiles: &Tiles, notes: &mut Vec<Note>) {
    let is_cell = |mark| kind.knows(mark, tiles);
    let written = || rows.iter().filter(|row| row.is_written());
    let Some(first) = written().next() else { return };
    let width = first.width();
    if tiles.walls.is_none()
        || first.text.contains(' ')
        || written().any(|row| row.width() != width)
    {
        table::remove_titles(rows, is_cell, notes);
    } else if table::is_title(first, width, is_cell) {
        notes.push(Note::new("this line is read as a row, not as a title").on_line(first.line));
    }
}

/// Leaves out a first line like `5 9`, if that is the size of the rest, either way round.
fn remove_size_line(rows: &mut Vec<Row>) {
    let mut written = rows.iter().enumerate().filter(|(_, row)| row.is_written());
    let (Some((index, first)), Some((_, second))) = (written.next(), written.next()) else {
        return;
    };
    let height = 1 + written.count();
    let is_size = first.as_size().is_some_and(|size| [size.width, size.height].contains(&height));
    let could_be_row = first.width() == second.width() && first.cells.chars().all(digits::is_digit);
    if is_size && !could_be_row {
        rows.drain(..=index);
    }
}

impl Kind {
    /// The kind that most of the characters speak for.
    fn of(rows: &[Row], tiles: &Tiles) -> Kind {
        let votes = |kind: Kind| -> usize {
            let counts = |row: &&Row| kind == Kind::Maze || !letters::is_comment(row);
            let rows = rows.iter().filter(counts).filter(|row| kind.knows_most_of(row, tiles));
            rows.map(|row| row.cells.chars().filter(|&mark| kind.is_own(mark, tiles)).count()).sum()
        };
        match &tiles.walls {
            Some(_) if letters::fits(rows, tiles) => Kind::Letters,
            Some(_) if digits::are_numbers(rows) => Kind::Digits,
            Some(_) => Kind::Maze,
            None => {
                // Of equals, the last one wins.
                let kinds = [Kind::Maze, Kind::Digits, Kind::Letters];
                match kinds.map(|kind| (kind, votes(kind))).into_iter().max_by_key(|pair| pair.1) {
                    Some((kind, 1..)) => kind,
                    _ if digits::are_numbers(rows) => Kind::Digits,
                    _ => Kind::Letters,
                }
            }
        }
    }

    /// Does this character speak for this kind?
    fn is_own(self, mark: char, tiles: &Tiles) -> bool {
        match self {
            Kind::Letters => tiles.find(mark).is_some(),
            Kind::Digits => digits::is_digit(mark),
            Kind::Maze => {
                maze::cost(mark).is_some() && !matches!(mark, 'B' | 'G' | ' ' | '-' | '|')
            }
        }
    }

    /// Can this character be a cell of this kind?
    fn knows(self, mark: char, tiles: &Tiles) -> bool {
        let is_given = tiles.given_cost(mark).is_some_and(|_| tiles.walls.is_none());
        match self {
            _ if is_given || tiles.is_named_wall(mark) => true,
            Kind::Letters => tiles.find(mark).is_some(),
            Kind::Digits => digits::cost(mark).is_some(),
            Kind::Maze => maze::cost(mark).is_some(),
        }
    }

    fn knows_most_of(self, row: &Row, tiles: &Tiles) -> bool {
        let marks = || row.cells.chars().filter(|&mark| mark != ' ');
        2 * marks().filter(|&mark| self.knows(mark, tiles)).count() > marks().count()
    }

    /// The error for a character that is no cell. If the rest of its row is no better, the file is
    /// of no known kind.
    pub fn unknown(self, row: &Row, x: usize, mark: char, tiles: &Tiles) -> FileError {
        let advice = "Name the walls with --wall CHARS, and every other character is open";
        let cause = match self {
            _ if tiles.walls.is_some() => format!("{mark:?} cannot be a cell"),
            _ if !self.knows_most_of(row, tiles) => format!(
                "{mark:?} is not a cell. A map is rows of tiles ({}), a maze drawn with # or %, a \
                 table of 0 and 1, a Moving AI map or a PNG. {advice}",
                tiles.known()
            ),
            Kind::Letters => format!("unknown tile {mark:?} (known tiles: {})", tiles.known()),
            Kind::Digits => format!("{mark:?} is not a cell of a table of 0 and 1. {advice}"),
            Kind::Maze => format!("{mark:?} is not a cell of a drawn maze. {advice}"),
        };
        row.error(x, cause)
    }
}
