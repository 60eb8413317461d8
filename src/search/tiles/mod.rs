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

use std::array;
use std::collections::VecDeque;
use std::sync::Arc;

use super::padded_grid::{PaddedGrid, WALL};
use super::{Engine, Kind, SearchResult};
use crate::coordinates::Point;
use crate::distance;
use crate::path::Direction::{self, *};
pub use bitboard::bits_of_row;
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
    pub fn new(grid: &PaddedGrid) -> Tiles {
        let [columns, rows] = [grid.size.width, grid.size.height].map(|n| n.div_ceil(8) + 2);
        let mut tiles = vec![0; columns * rows];
        for (y, row) in grid.rows().enumerate() {
            let tiles = &mut tiles[(y / 8 + 1) * columns + 1..];
            let (eights, rest) = row.as_chunks();
            let last = array::from_fn(|x| rest.get(x).copied().unwrap_or(WALL));
            for (tile, &eight) in tiles.iter_mut().zip(eights) {
                *tile |= bits_of_row(eight) << (y % 8 * 8);
            }
            tiles[eights.len()] |= bits_of_row(last) << (y % 8 * 8);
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

    /// Walks back from the goal. A cell's parent is either further from the goal and of the same
    /// round, or nearer and of the round before.
    fn reconstruct_path(&self, start: Point, goal: Point, mut parity: usize) -> Vec<Direction> {
        let mut moves = Vec::with_capacity(distance::city_blocks(start, goal) + 64);
        let [start, goal] = [start, goal].map(|point| (point.x + 8, point.y + 8));
        let (mut x, mut y) = goal;
        while (x, y) != start {
            let here = (x, y);
            let parents = [
                (Right, x - 1, y, x > goal.0),
                (Left, x + 1, y, x < goal.0),
                (Down, x, y - 1, y > goal.1),
                (Up, x, y + 1, y < goal.1),
            ];
            for (direction, from_x, from_y, is_nearer) in parents {
                let round = parity ^ usize::from(is_nearer);
                let tile = self.visited[from_y / 8 * self.columns + from_x / 8][round];
                if tile >> (from_y % 8 * 8 + from_x % 8) & 1 == 1 {
                    moves.push(direction);
                    (x, y, parity) = (from_x, from_y, round);
                    break;
                }
            }
            debug_assert_ne!((x, y), here, "every cell but the start has a parent");
        }
        moves.reverse();
        moves
    }
}

impl Engine for Tiles {
    fn find(&mut self, _: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let moves =
            self.search(start, goal).map(|parity| self.reconstruct_path(start, goal, parity));
        let looked_at = self.closed.len();
        while let Some(cells) = self.closed.pop() {
            let tile = self.index(cells);
            self.visited[tile] = [0; 2];
        }
        SearchResult { moves, looked_at }
    }

    fn update(&mut self, grid: &PaddedGrid, cell: Point) {
        let changed = Bitboard::from_point(cell);
        let index = self.index(changed);
        let tile = &mut Arc::make_mut(&mut self.passable)[index];
        *tile = if grid.is_passable(cell) { *tile | changed.bits } else { *tile & !changed.bits };
    }

    fn kind(&self) -> Kind {
        Kind::Tiles
    }

    fn clone_box(&self, _: &PaddedGrid) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}
