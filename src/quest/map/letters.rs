//! A quest map: a letter for each tile, and `#` lines as comments.

use super::kind::Kind;
use super::{Map, digits, maze, rectangle};
use crate::files::{FileError, Note, Row, table};
use crate::grid::Grid;
use crate::quest::Tiles;

pub fn is_comment(row: &Row) -> bool {
    table::is_comment(&row.cells)
}

/// Are these rows nothing but tiles and comments?
pub fn fits(rows: &[Row], tiles: &Tiles) -> bool {
    let is_row = |row: &&Row| !is_comment(row) || tiles.is_named_wall('#');
    let cells = || rows.iter().filter(is_row).flat_map(|row| row.cells.trim().chars());
    // A lone letter may be the goal of a maze, in the only row that starts with no wall.
    let has_start = |row: &Row| {
        row.cells.contains(maze::STARTS) && row.cells.chars().all(|mark| maze::cost(mark).is_some())
    };
    let fewest = if rows.iter().any(has_start) { 2 } else { 1 };
    cells().nth(fewest - 1).is_some() && cells().all(|letter| tiles.find(letter).is_some())
}

/// Leaves out the comments, with a note if any of them could be a row.
pub fn remove_comments(rows: &mut Vec<Row>, tiles: &Tiles, notes: &mut Vec<Note>) {
    let width = |row: &Row| row.cells.trim().chars().count();
    let last = rows.iter().rfind(|row| row.is_written() && !is_comment(row));
    let (last_width, separator) = (last.map(width), last.and_then(|row| row.separator));
    let is_cell =
        |mark| tiles.find(mark).is_some() || maze::cost(mark).is_some() || digits::is_digit(mark);
    let could_be_row = |row: &Row| match separator {
        // A spreadsheet's errors start with `#` too, as in `#DIV/0!,1,0`.
        Some(separator) if row.separator.is_none() => {
            Some(row.text.split(separator).filter(|field| !field.is_empty()).count()) == last_width
        }
        _ => Some(width(row)) == last_width && row.cells.trim().chars().all(is_cell),
    };
    let comments = rows.extract_if(.., |row| is_comment(row));
    let lines: Vec<usize> = comments.filter(could_be_row).map(|row| row.line).collect();
    if let [first, others @ ..] = &lines[..] {
        let more = if others.is_empty() { "" } else { ", as are the later ones that start with #" };
        let text = format!(
            "this line is read as a comment{more}, though it could be a row. For walls of #, give \
             --wall '#'"
        );
        notes.push(Note::new(text).on_line(*first));
    }
}

pub fn read(mut rows: Vec<Row>, tiles: &Tiles, notes: &mut Vec<Note>) -> Result<Map, FileError> {
    remove_comments(&mut rows, tiles, notes);
    let is_tile = |letter| tiles.find(letter).is_some();
    let mut letters = rectangle::read(&rows, Kind::Letters, tiles, is_tile, notes)?;
    let mut costs = Grid::new(letters.size(), 0);
    for (letter, cost) in letters.iter_mut().zip(costs.iter_mut()) {
        let tile = tiles.find(*letter).expect("the rectangle holds only tiles");
        *cost = match tiles.walls {
            None => tile.cost,
            Some(_) if tiles.is_named_wall(*letter) || tiles.is_named_wall(tile.letter) => 0,
            Some(_) => tile.cost.max(1),
        };
        *letter = tile.letter;
    }
    // With other walls than the tiles' own, their pictures would mislead.
    Ok(if tiles.walls.is_some() {
        Map::from_costs(costs)
    } else {
        Map::new(letters, costs, tiles.clone())
    })
}
