//! The kinds of map that are text, and telling them apart.

use super::ends::is_end;
use crate::files::row::{BLANK, Cell, Row};
use crate::files::table::most_common;
use crate::quest::Tiles;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A maze, in which a space is a cell.
    Drawing,
    Numbers,
    /// A quest map.
    Letters,
}

/// `+`, `-`, `|` and the characters for drawing boxes.
pub fn is_line(mark: char) -> bool {
    matches!(mark, '+' | '-' | '|' | '─'..='╿')
}

/// The kind that the most cells speak for. Two rows of tiles outweigh any number of comments.
pub fn of(rows: &[Row], tiles: &Tiles) -> Kind {
    let votes = rows.iter().filter_map(|row| Some((row, vote(row, tiles)?)));
    let has_tiles = votes.clone().filter(|(_, v)| matches!(v, (Kind::Letters, 2..))).count() > 1;
    let votes = votes.filter(|(row, _)| !(has_tiles && row.text.starts_with('#')));
    most_common(votes.map(|(_, vote)| vote)).unwrap_or(Kind::Drawing)
}

/// The kind that this line is a row of, but for one slip, and how many cells say so.
fn vote(row: &Row, tiles: &Tiles) -> Option<(Kind, usize)> {
    let walls = tiles.walls.as_deref().unwrap_or_default();
    let has_cost = |mark| tiles.named_cost(mark).is_some();
    // Digits with nothing but walls and spaces may draw a maze too.
    let has_floor = row.text.contains(|mark| mark != ' ' && !walls.contains(mark));
    let has_numbers = walls.is_empty() || walls.contains(char::is_numeric) && has_floor;
    let is_drawn = |mark| "#%█.·".contains(mark) || is_line(mark) || walls.contains(mark);
    let kind_of = |cell: &Cell| match *cell {
        Cell::Mark(mark) if tiles.find(mark).is_some() && !has_cost(mark) => Some(Kind::Letters),
        Cell::Number(_) | Cell::Mark('0'..='9') => has_numbers.then_some(Kind::Numbers),
        Cell::Mark(mark) => is_drawn(mark).then_some(Kind::Drawing),
        Cell::Word(word) => word.starts_with(is_drawn).then_some(Kind::Drawing),
    };
    let cells: Vec<Cell> = row.without_spaces().cells().filter(|&c| c != BLANK).take(200).collect();
    // `G` and `B` are tiles, but may also mark the ends of a maze.
    let weight = |cell: &Cell| if cell.mark().is_some_and(is_end) { 1 } else { 2 };
    let kind = most_common(cells.iter().filter_map(|cell| Some((kind_of(cell)?, weight(cell)))))?;
    let own = cells.iter().filter(|cell| kind_of(cell) == Some(kind)).count();
    let is_known = |cell: &Cell| cell.mark().is_some_and(|mark| is_end(mark) || has_cost(mark));
    let slips = cells.iter().filter(|cell| kind_of(cell).is_none() && !is_known(cell)).count();
    let has_wall = kind == Kind::Drawing && row.text.contains(|mark| walls.contains(mark));
    // A line like `#####` or `-----` may as well be a comment or an underline.
    let own = if row.text.trim_matches(['#', '-']).is_empty() { 1 } else { own };
    (slips <= 1 && own > slips || has_wall).then_some((kind, own))
}
