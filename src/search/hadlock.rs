//! A* with no heap, after Hadlock's minimum detour algorithm (1977).
//!
//! A* expands the cell with the least f = g + h: the moves made, plus the Manhattan distance to the
//! goal. A move towards the goal leaves f as it is, and any other move, a *detour*, adds exactly 2.
//! So the search goes in rounds, one for each value of f. A round expands every cell that moves
//! towards the goal can reach. If the goal is not among them, one detour from each of those cells
//! starts the next round.
//!
//! ```text
//!   . 1 1 1 1 1 1       S  the start       0  reached in the first round
//!   1 S 0 0 # 1 G       G  the goal        1  reached after one detour
//!   . 1 1 1 # . .       #  a wall          .  never looked at
//! ```
//!
//! A path's length is the Manhattan distance between its ends, plus 2 for each detour. The goal is
//! reached with the fewest detours possible, and so by a shortest path.
//!
//! Within a round the order is free, so the newest cell goes first and runs straight at the goal.

use super::padded_grid::{PaddedGrid, WALL};
use super::{Engine, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

pub struct Hadlock {
    /// The map, with a wall in place of each cell that is in either list.
    unvisited: Vec<u8>,
    /// The move by which each cell was found.
    came_by: Vec<Direction>,
    /// The open list: a stack of the cells that this round has yet to expand, with their columns.
    open: Vec<(u32, u32)>,
    /// The closed list: every cell expanded, in order.
    closed: Vec<u32>,
}

impl Hadlock {
    pub fn new(grid: &PaddedGrid) -> Hadlock {
        let (unvisited, came_by) = (grid.costs.clone(), vec![Right; grid.cells()]);
        let (open, closed) = (Vec::new(), Vec::with_capacity(grid.cells()));
        Hadlock { unvisited, came_by, open, closed }
    }

    /// Opens a cell if it is new. Its first cost is its least, so no costs are compared.
    #[inline(always)]
    fn relax(&mut self, cell: usize, column: u32, direction: Direction) {
        if self.unvisited[cell] != WALL {
            self.unvisited[cell] = WALL;
            self.came_by[cell] = direction;
            self.open.push((cell as u32, column));
        }
    }

    /// Expands all that moves towards the goal can reach, and says whether that includes the goal.
    fn expand_round(&mut self, grid: &PaddedGrid, goal: usize, goal_column: u32) -> bool {
        let (stride, goal_row) = (grid.stride, goal - goal_column as usize);
        while let Some((cell, column)) = self.open.pop() {
            self.closed.push(cell);
            let cell = cell as usize;
            if cell == goal {
                return true;
            }
            if cell < goal_row {
                self.relax(cell + stride, column, Down);
            } else if cell >= goal_row + stride {
                self.relax(cell - stride, column, Up);
            }
            if column < goal_column {
                self.relax(cell + 1, column + 1, Right);
            } else if column > goal_column {
                self.relax(cell - 1, column - 1, Left);
            }
        }
        false
    }

    /// Opens the unvisited neighbours of the cells closed since `first`. Each is one more detour.
    fn open_next_round(&mut self, grid: &PaddedGrid, first: usize) {
        let stride = grid.stride as u32;
        for position in first..self.closed.len() {
            let neighbours = grid.neighbours(self.closed[position] as usize);
            for (next, direction) in neighbours.into_iter().zip(Direction::STRAIGHT) {
                if self.unvisited[next] != WALL {
                    self.relax(next, next as u32 % stride, direction);
                }
            }
        }
    }

    /// Walks back from the goal, and gives the moves from the start.
    fn reconstruct_path(&self, grid: &PaddedGrid, start: usize, mut cell: usize) -> Vec<Direction> {
        let offsets = Direction::ALL.map(|direction| grid.step(0, direction));
        let mut moves = Vec::with_capacity(256);
        while cell != start {
            moves.push(self.came_by[cell]);
            cell = cell.wrapping_sub(offsets[self.came_by[cell] as usize]);
        }
        moves.reverse();
        moves
    }
}

impl Engine for Hadlock {
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let (from, to) = (grid.index(start), grid.index(goal));
        self.relax(from, start.x as u32 + 1, Right);
        let mut moves = None;
        while !self.open.is_empty() {
            let first = self.closed.len();
            if self.expand_round(grid, to, goal.x as u32 + 1) {
                moves = Some(self.reconstruct_path(grid, from, to));
                break;
            }
            self.open_next_round(grid, first);
        }
        self.closed.extend(self.open.drain(..).map(|(cell, _)| cell));
        let looked_at = self.closed.len();
        grid.reset(&mut self.unvisited, &self.closed);
        self.closed.clear();
        SearchResult { moves, looked_at }
    }

    fn update(&mut self, grid: &PaddedGrid, cell: Point) -> bool {
        self.unvisited[grid.index(cell)] = grid.costs[grid.index(cell)];
        grid.is_uniform()
    }

    fn name(&self) -> &'static str {
        "hadlock"
    }

    fn clone_box(&self, grid: &PaddedGrid) -> Box<dyn Engine> {
        Box::new(Hadlock::new(grid))
    }
}
