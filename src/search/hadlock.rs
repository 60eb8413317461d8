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
//! reached with the fewest detours possible, and so by a shortest path. Within a round the order is
//! free, so the newest cell goes first and runs straight at the goal.
//!
//! With costs, h is that distance times the least cost, and a cell that costs more waits that many
//! rounds more. The wait is the same from every side. So the first neighbour to find a cell is
//! still its cheapest parent, and no cell needs to store a cost.

use super::SearchResult;
use super::bucket_queue::BucketQueue;
use super::padded_grid::{PaddedGrid, WALL};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

/// Work for a later round.
#[derive(Clone)]
enum Later {
    /// Open this cell, which has this column.
    Open(u32, u32),
    /// Make a detour from each cell in this part of the closed list.
    Detours(u32, u32),
}

#[derive(Clone)]
pub struct Hadlock {
    /// The map, with a wall in place of each cell that has been found.
    unvisited: Vec<u8>,
    /// The move by which each cell was found.
    came_by: Vec<Direction>,
    /// The open list: a stack of the cells that this round has yet to expand, with their columns.
    open: Vec<(u32, u32)>,
    later: BucketQueue<Later>,
    /// The closed list: every cell expanded, in order.
    closed: Vec<u32>,
    /// This round's f, less that of the first round.
    round: u64,
    min_cost: u8,
}

impl Hadlock {
    pub fn new(grid: &PaddedGrid) -> Hadlock {
        let (unvisited, came_by) = (grid.costs.clone(), vec![Right; grid.cells()]);
        let (open, later, round, min_cost) = Default::default();
        let closed = Vec::with_capacity(grid.cells());
        Hadlock { unvisited, came_by, open, later, closed, round, min_cost }
    }

    /// Opens a cell if it is new. Its first cost is its least, so no costs are compared.
    #[inline(always)]
    fn relax(&mut self, cell: usize, column: impl Fn() -> u32, direction: Direction) {
        let cost = self.unvisited[cell];
        if cost != WALL {
            self.unvisited[cell] = WALL;
            self.came_by[cell] = direction;
            match cost - self.min_cost {
                0 => self.open.push((cell as u32, column())),
                extra => self.postpone(extra, Later::Open(cell as u32, column())),
            }
        }
    }

    /// This stays out of line, so that the loops which call it stay small.
    #[inline(never)]
    fn postpone(&mut self, rounds: u8, work: Later) {
        self.later.push(self.round + u64::from(rounds), work);
    }

    /// Expands all that moves towards the goal can reach, and says whether that includes the goal.
    #[inline(never)]
    fn expand_round(&mut self, stride: usize, goal: usize) -> bool {
        let goal_column = (goal % stride) as u32;
        let goal_row = goal - goal_column as usize;
        while let Some((cell, column)) = self.open.pop() {
            self.closed.push(cell);
            let cell = cell as usize;
            if cell == goal {
                return true;
            }
            if cell < goal_row {
                self.relax(cell + stride, || column, Down);
            } else if cell >= goal_row + stride {
                self.relax(cell - stride, || column, Up);
            }
            if column < goal_column {
                self.relax(cell + 1, || column + 1, Right);
            } else if column > goal_column {
                self.relax(cell - 1, || column - 1, Left);
            }
        }
        false
    }

    /// Does the work that was left for this round.
    #[inline(never)]
    fn open_round(&mut self, grid: &PaddedGrid) {
        while let Some(work) = self.later.pop() {
            match work {
                Later::Open(cell, column) => self.open.push((cell, column)),
                Later::Detours(first, end) => {
                    for position in first..end {
                        let neighbours = grid.neighbours(self.closed[position as usize] as usize);
                        for (next, direction) in neighbours.into_iter().zip(Direction::STRAIGHT) {
                            self.relax(next, || next as u32 % grid.stride as u32, direction);
                        }
                    }
                }
            }
        }
    }

    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let (from, to) = (grid.index(start), grid.index(goal));
        (self.unvisited[from], self.min_cost) = (WALL, grid.min_cost() as u8);
        self.later.reset(0);
        self.later.push(0, Later::Open(from as u32, start.x as u32 + 1));
        let mut moves = None;
        while let Some(round) = self.later.advance() {
            self.round = round;
            self.open_round(grid);
            let first = self.closed.len() as u32;
            if self.expand_round(grid.stride, to) {
                moves = Some(grid.path_to(to, |cell| (cell != from).then(|| self.came_by[cell])));
                break;
            }
            let end = self.closed.len() as u32;
            if end > first {
                self.later.push(round + 2 * u64::from(self.min_cost), Later::Detours(first, end));
            }
        }
        self.closed.extend(self.open.drain(..).map(|(cell, _)| cell));
        while self.later.advance().is_some() {
            if let Some(Later::Open(cell, _)) = self.later.pop() {
                self.closed.push(cell);
            }
        }
        let looked_at = self.closed.len();
        grid.reset(&mut self.unvisited, &self.closed);
        self.closed.clear();
        SearchResult { moves, looked_at }
    }

    pub fn update(&mut self, grid: &PaddedGrid, cell: Point) {
        self.unvisited[grid.index(cell)] = grid.costs[grid.index(cell)];
    }
}
