//! What the cells of a map mean: those of its kind, or what `--wall` and `--cost` make of them.

use std::collections::HashMap;

use super::ends::is_end;
use super::kind::{Kind, is_line};
use crate::files::block::Format;
use crate::files::row::{BLANK, Cell, Row};
use crate::files::table::usual_length;
use crate::quest::Tiles;

pub struct Legend<'a> {
    kind: Kind,
    tiles: &'a Tiles,
    /// Lines are walls only in a drawing that has no others. Beside `#`, a `-` may be a floor.
    pub has_lines: bool,
    /// The walls that were named.
    walls: Vec<Cell<'a>>,
    /// How often each unknown cell occurs beside those. With two or more, it is a floor.
    others: HashMap<Cell<'a>, usize>,
}

impl<'a> Legend<'a> {
    pub fn new(kind: Kind, tiles: &'a Tiles, rows: &[Row<'a>]) -> Legend<'a> {
        let length = usual_length(rows);
        let usual = || rows.iter().filter(|row| Some(row.length) == length);
        let with = |is_wall: fn(char) -> bool| usual().filter(|r| r.text.contains(is_wall)).count();
        let has_lines = kind == Kind::Drawing && with(is_line) > 2 * with(|c| "#%█".contains(c));
        let is_long = |r: &Row| r.filled > 1 && r.fields().any(|field| field.chars().count() > 1);
        let walls = match tiles.walls.as_deref() {
            None => Vec::new(),
            Some(walls) if usual().any(is_long) || kind == Kind::Numbers && walls.contains('.') => {
                walls.split([',', '\n', ' ']).filter(|w| !w.is_empty()).map(Cell::read).collect()
            }
            Some(walls) => walls.chars().map(Cell::Mark).collect(),
        };
        let legend = Legend { kind, tiles, has_lines, walls, others: HashMap::new() };
        let has_wall = |r: &&Row| tiles.walls.is_some() && r.cells().any(|c| legend.is_named(c));
        let cells = usual().filter(has_wall).flat_map(Row::cells);
        // In a Pac-Man layout, `o` is a capsule. Elsewhere it may as well be a rock.
        let is_pac_man = usual().any(|row| row.text.contains("%%"));
        let mut others = HashMap::from_iter(is_pac_man.then_some((Cell::Mark('o'), 2)));
        cells.filter(|&cell| !legend.knows(cell)).for_each(|c| *others.entry(c).or_insert(0) += 1);
        Legend { others, ..legend }
    }

    /// What a move onto this cell costs, with 0 for a wall, if it is a cell.
    pub fn cost(&self, cell: Cell) -> Option<u8> {
        let mark = cell.mark().unwrap_or_default();
        self.tiles.named_cost(mark).or_else(|| match cell {
            _ if self.is_named(cell) => Some(0),
            _ if self.walls.is_empty() => self.own_cost(mark).or(self.others.get(&cell).map(|_| 1)),
            Cell::Mark(' ' | ',' | ';') if self.kind != Kind::Drawing => None,
            Cell::Mark(mark) if mark.is_control() || mark == '\u{fffd}' => None,
            Cell::Word(_) if !self.walls.iter().any(|wall| wall.is_word()) => None,
            _ => Some(self.own_cost(mark).unwrap_or(1).max(1)),
        })
    }

    /// What a character costs with no flags.
    fn own_cost(&self, mark: char) -> Option<u8> {
        match (self.kind, mark) {
            (Kind::Letters, _) => self.tiles.find(mark).map(|tile| tile.cost),
            (Kind::Numbers, '0') | (Kind::Drawing, ' ' | '.' | '·') => Some(1),
            (Kind::Numbers, '1') => Some(0),
            (Kind::Drawing, '#' | '%' | '█') if !self.has_lines => Some(0),
            (Kind::Drawing, _) if self.has_lines && is_line(mark) => Some(0),
            _ => is_end(mark).then_some(1),
        }
    }

    fn is_named(&self, cell: Cell) -> bool {
        let tile = || self.tiles.find(cell.mark()?).map(|tile| Cell::Mark(tile.letter));
        self.walls.iter().any(|&w| w == cell || self.kind == Kind::Letters && Some(w) == tile())
    }
}

impl Format for Legend<'_> {
    fn knows(&self, cell: Cell) -> bool {
        let mark = cell.mark().unwrap_or_default();
        // Beside named walls, a line of `#` is more likely a border than open ground.
        let is_own = |cost| cost > 0 || self.walls.is_empty() || self.kind != Kind::Drawing;
        self.own_cost(mark).is_some_and(is_own)
            || self.is_named(cell)
            || self.tiles.named_cost(mark).is_some()
            || self.others.get(&cell) > Some(&1) && self.cost(cell).is_some()
    }

    /// With named walls any other cell is open, but a title must not pass for a row of such cells.
    /// So at least half of a row must be known, and the rest must spell no word.
    fn stray(&self, row: &Row) -> Option<usize> {
        let is_letter = |c: Cell| c.mark().is_some_and(char::is_alphabetic) && !self.is_named(c);
        let is_marker = |cell: Cell| is_letter(cell) && cell.mark().is_some_and(is_end);
        if self.kind != Kind::Letters && row.filled > 2 && row.cells().all(is_marker) {
            return Some(0);
        }
        let is_rare = |cell| cell != BLANK && !self.knows(cell);
        let first = row.cells().position(is_rare)?;
        let is_word = |(a, b)| is_letter(a) && is_letter(b) && (is_rare(a) || is_rare(b));
        let is_unlike = 2 * row.cells().filter(|&cell| is_rare(cell)).count() > row.filled
            || row.separator.is_none() && row.cells().zip(row.cells().skip(1)).any(is_word);
        let no_cell = row.cells().position(|cell| is_rare(cell) && self.cost(cell).is_none());
        no_cell.or(is_unlike.then_some(first))
    }

    fn cause(&self, cell: String) -> String {
        let walls = "Name the walls with --wall, and every other cell is open";
        match self.kind {
            _ if !self.walls.is_empty() => format!("{cell} is not named by --wall or --cost"),
            Kind::Letters => format!("unknown tile {cell} (known tiles: {})", self.tiles.known()),
            Kind::Numbers => format!("{cell} is not 0 or 1. {walls}, or give each digit a --cost"),
            Kind::Drawing => format!("{cell} is not a cell. {walls}"),
        }
    }
}
