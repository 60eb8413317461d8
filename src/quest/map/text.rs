//! Reading a quest map, a drawn maze or a table of numbers.

use super::kind::{self, Kind};
use super::legend::Legend;
use super::{Map, ends, maze};
use crate::files::block::Block;
use crate::files::row::{Cell, Row};
use crate::files::{FileError, Note, table};
use crate::quest::Tiles;
use crate::search::MAX_SIDE;

pub fn read(text: &str, tiles: &Tiles) -> Result<Map, FileError> {
    table::check_for_errors(text)?;
    let mut notes = Vec::new();
    let mut rows = table::rows(text, |mark| is_cell(mark, text, tiles), &mut notes)?;
    maze::check_for_half_lines(&rows, tiles)?;
    let kind = kind::of(&rows, tiles);
    if kind != Kind::Drawing {
        rows = rows.iter().map(Row::without_spaces).collect();
    }
    if kind == Kind::Letters && tiles.given_cost('#') != Some(0) {
        remove_comments(&mut rows, tiles, &mut notes);
    }
    let legend = Legend::new(kind, tiles, &rows);
    let mut block = Block::find(&rows, &legend, kind == Kind::Letters)?;
    match kind {
        Kind::Drawing => maze::crop(&mut block, &legend, &mut notes)?,
        _ => block.crop(),
    }
    let size = block.size();
    if size.width.max(size.height) > MAX_SIDE {
        let cause = format!("the map is {size}, and the limit is {MAX_SIDE} cells a side");
        return Err(block.rows[0].error(0, cause));
    }
    notes.extend(block.leave_out(size, false)?);

    let costs = block.grid(|cell| legend.cost(cell))?;
    if kind == Kind::Numbers && tiles.given_cost('1').is_none() {
        notes.push(Note::new("1 is read as a wall, and 0 as open. For walls of 0, give --wall 0"));
    } else if legend.has_lines && tiles.walls.is_none() {
        notes.push(Note::new("lines are read as walls, and each character as one cell"));
    }
    let letter = |cell: Cell| Some(tiles.find(cell.mark()?)?.letter);
    let map = match kind {
        // With other walls than the tiles' own, their pictures would mislead.
        Kind::Letters if tiles.walls.is_some() => Map::from_costs(costs),
        Kind::Letters => Map::new(block.grid(letter)?, costs, tiles.clone()),
        _ => Map::maze(ends::find(&block.grid(|cell| cell.mark().or(Some(' ')))?, &costs), costs),
    };
    Ok(Map { notes, ..map })
}

/// Is this separator or bracket a cell here? It may be a tile, a named wall, or the `|` of `+--+`.
fn is_cell(mark: char, text: &str, tiles: &Tiles) -> bool {
    let is_wall = |walls: &String| walls.contains(mark) && (mark != ',' || walls == ",");
    let is_drawn = mark == '|' && ["--", "+-", "|_", "_|"].iter().any(|lines| text.contains(lines));
    is_drawn || tiles.find(mark).is_some() || tiles.walls.as_ref().is_some_and(is_wall)
}

/// Leaves out the lines that start with `#`. One like `#GG` among rows of three could as well be
/// a damaged row, so it stays, and will be refused.
fn remove_comments(rows: &mut Vec<Row>, tiles: &Tiles, notes: &mut Vec<Note>) {
    let is_comment = |row: &Row| row.text.trim_start_matches([' ', '"']).starts_with('#');
    let length = table::usual_length(rows.iter().filter(|row| !is_comment(row)));
    let is_tile = |cell: Cell| cell.mark().is_some_and(|c| c == '#' || tiles.find(c).is_some());
    let is_like_a_row = |row: &Row| Some(row.length) == length && row.cells().skip(1).all(is_tile);
    let is_rule = |row: &Row| row.fields().all(|field| field == "#");
    if let Some(row) = rows.iter().find(|row| is_rule(row) && is_like_a_row(row)) {
        let advice = "For walls of #, give --wall '#BR'";
        notes.push(Note::new(format!("line {} is read as a comment. {advice}", row.line())));
    }
    rows.retain(|row| !is_comment(row) || is_like_a_row(row) && !is_rule(row));
}
