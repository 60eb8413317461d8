//! Bit-parallel A*, on bitboards: `fast` where walls are scattered, and rooms would be tiny.
//!
//! ```text
//!   +---+---+---+      The map is cut into tiles of 8 × 8 cells. The search flood-fills as much
//!   | S → → |   |      of a tile as it can, with the few instructions in `bitboard`, and then
//!   +---+-↓-+---+      crosses into the next tiles on the way to the goal.
//!   |   | → → G |
//!   +---+---+---+
//! ```
//!
//! The rounds are those of Hadlock's algorithm, as in [`hadlock`](super::hadlock). So the goal is
//! again reached with the fewest detours, which is by a shortest path.
//!
//! No cell stores its parent, only the parity of its round. That is enough to walk back. Each
//! neighbour of a cell is one move nearer to the start, and so is a parent, or one move further.
//! If the neighbour lies away from the goal, those two cases are this round and the next. If it
//! lies towards the goal, they are the round before and this one. Either way their parities differ.

mod bitboard;

use std::collections::VecDeque;
use std::sync::Arc;

use super::SearchResult;
use super::bit_grid::pack;
use super::padded_grid::PaddedGrid;
use super::path_builder::{moved, walk_back};
use crate::coordinates::{Point, Size};
use crate::path::Direction::{self, *};
use bitboard::{ALL_MOVES, Bitboard, flood_fill, moves_towards, shift_within};

#[derive(Clone)]
pub struct Tiles {
    columns: usize,
    passable: Arc<[u64]>,
    /// For each tile, the cells visited in even rounds and those visited in odd ones.
    visited: Vec<[u64; 2]>,
    open: Vec<Bitboard>,
    closed: Vec<Bitboard>,
}

impl Tiles {
    pub fn new<'a, T: Copy + Into<u8> + 'a>(
        size: Size,
        rows: impl Iterator<Item = &'a [T]>,
    ) -> Self {
        let columns = size.width.div_ceil(8) + 2;
        let mut tiles = vec![0; columns * (size.height.div_ceil(8) + 2)];
        for (y, row) in rows.enumerate() {
            let tiles = &mut tiles[(y / 8 + 1) * columns + 1..];
            let (eights, rest) = row.as_chunks::<8>();
            for (tile, eight) in tiles.iter_mut().zip(eights) {
                *tile |= pack(eight) << (y % 8 * 8);
            }
            tiles[eights.len()] |= pack(rest) << (y % 8 * 8);
        }
        let visited = vec![[0; 2]; tiles.len()];
        Tiles { columns, passable: tiles.into(), visited, open: Vec::new(), closed: Vec::new() }
    }

    fn index(&self, cells: Bitboard) -> usize {
        cells.row as usize * self.columns + cells.column as usize
    }

    /// The cells of this tile that are passable and not yet visited.
    fn unvisited(&self, cells: Bitboard) -> u64 {
        let [even, odd] = self.visited[self.index(cells)];
        self.passable[self.index(cells)] & !(even | odd)
    }

    #[inline(always)]
    fn relax(&mut self, cells: Bitboard) {
        if cells.bits & self.unvisited(cells) != 0 {
            self.open.push(cells);
        }
    }

    /// Expands all that moves towards the goal can reach, and says whether that includes the goal.
    fn expand_round(&mut self, goal: Point, parity: usize) -> bool {
        let target = Bitboard::from_point(goal);
        while let Some(mut cells) = self.open.pop() {
            let (tile, unvisited) = (self.index(cells), self.unvisited(cells));
            if cells.bits & unvisited == 0 {
                continue;
            }
            cells.bits = flood_fill(cells.bits, moves_towards(goal, cells), unvisited);
            self.visited[tile][parity] |= cells.bits;
            self.closed.push(cells);
            if tile == self.index(target) && cells.bits & target.bits != 0 {
                return true;
            }
            // The open list is a stack, so the axis with further to go is expanded first.
            let horizontal =
                cells.shift_out(if cells.column < target.column { Right } else { Left });
            let vertical = cells.shift_out(if cells.row < target.row { Down } else { Up });
            let (dx, dy) = (cells.column.abs_diff(target.column), cells.row.abs_diff(target.row));
            let (short, long) =
                if dx < dy { (horizontal, vertical) } else { (vertical, horizontal) };
            if dx.min(dy) > 0 {
                self.relax(short);
            }
            if dx.max(dy) > 0 {
                self.relax(long);
            }
        }
        false
    }

    /// Flood-fills from the goal, in every direction. Does that end without meeting the search?
    fn is_unreachable(&self, goal: Point) -> bool {
        let mut unfilled = self.passable.to_vec();
        let mut open = VecDeque::from([Bitboard::from_point(goal)]);
        while let Some(mut cells) = open.pop_front() {
            let tile = self.index(cells);
            cells.bits = flood_fill(cells.bits, ALL_MOVES, unfilled[tile]);
            if cells.bits & !self.unvisited(cells) != 0 {
                return false;
            }
            if cells.bits != 0 {
                unfilled[tile] &= !cells.bits;
                open.extend(Direction::STRAIGHT.map(|direction| cells.shift_out(direction)));
            }
        }
        true
    }

    /// Searches round by round, and gives the parity of the round that reaches the goal.
    fn search(&mut self, start: Point, goal: Point) -> Option<usize> {
        self.open.clear();
        self.open.push(Bitboard::from_point(start));
        let mut parity = 0;
        while !self.open.is_empty() {
            let first = self.closed.len();
            if self.expand_round(goal, parity) {
                return Some(parity);
            }
            // Rounds are a slow way to learn that there is no path. So a long search checks, once.
            if (first..self.closed.len()).contains(&self.passable.len())
                && self.is_unreachable(goal)
            {
                return None;
            }
            for position in first..self.closed.len() {
                let cells = self.closed[position];
                for direction in Direction::STRAIGHT {
                    self.relax(cells.shift_out(direction));
                }
                self.relax(Bitboard { bits: shift_within(cells.bits, ALL_MOVES), ..cells });
            }
            parity = 1 - parity;
        }
        None
    }

    /// A cell's parent is either further from the goal and of the same round, or nearer and of the
    /// round before.
    #[inline(always)]
    fn parent(&self, at: Point, parity: usize, goal: Point) -> Option<((Point, usize), Direction)> {
        let is_nearer = [at.x > goal.x, at.x < goal.x, at.y > goal.y, at.y < goal.y];
        for (direction, is_nearer) in Direction::STRAIGHT.into_iter().zip(is_nearer) {
            let (from, round) =
                (moved(at, direction.opposite(), 1), parity ^ usize::from(is_nearer));
            let cell = Bitboard::from_point(from);
            if self.visited[self.index(cell)][round] & cell.bits != 0 {
                return Some(((from, round), direction));
            }
        }
        None
    }

    pub fn find(&mut self, start: Point, goal: Point) -> SearchResult {
        let end = self.search(start, goal).map(|parity| (goal, parity));
        let parent = |(at, parity)| if at == start { None } else { self.parent(at, parity, goal) };
        let moves = end.map(|end| walk_back(end, parent));
        let looked_at = self.closed.len();
        while let Some(cells) = self.closed.pop() {
            let tile = self.index(cells);
            self.visited[tile] = [0; 2];
        }
        SearchResult { moves, looked_at }
    }

    pub fn update(&mut self, grid: &PaddedGrid, cell: Point) {
        let changed = Bitboard::from_point(cell);
        let index = self.index(changed);
        let tile = &mut Arc::make_mut(&mut self.passable)[index];
        *tile = if grid.is_passable(cell) { *tile | changed.bits } else { *tile & !changed.bits };
    }
}
