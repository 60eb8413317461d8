//! A* with no heap.
//!
//! A* takes the cell with the least total: moves made, plus city blocks still to go. A move
//! towards the goal leaves that total as it is, and any other move adds exactly 2. So the search
//! goes in rounds. A round takes every cell that moves towards the goal can reach. If the goal is
//! not among them, one step away from each of those cells starts the next round.
//!
//! ```text
//!   . 1 1 1 1 1 1       S  the start       0  reached in the first round
//!   1 S 0 0 # 1 G       G  the goal        1  reached after one step away
//!   . 1 1 1 # . .       #  a wall          .  never looked at
//! ```
//!
//! Within a round the order is free, so the newest cell goes first and runs straight at the goal.

use std::sync::Arc;

use super::flat::Flat;
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

pub struct Astar {
    ground: Arc<Flat>,
    /// True for each open cell that has not been found.
    free: Vec<bool>,
    /// The move by which each cell was found.
    came_by: Vec<Direction>,
    /// The cells of this round that are still to be taken, each with its column.
    waiting: Vec<(u32, u32)>,
    /// Every cell taken, in order.
    taken: Vec<u32>,
}

impl Astar {
    pub fn new(ground: &Arc<Flat>) -> Astar {
        let (free, came_by) = (ground.open.clone(), vec![Right; ground.cells()]);
        let (waiting, taken) = (Vec::new(), Vec::with_capacity(ground.cells()));
        Astar { ground: Arc::clone(ground), free, came_by, waiting, taken }
    }

    #[inline(always)]
    fn offer(&mut self, cell: usize, column: u32, direction: Direction) {
        if self.free[cell] {
            self.free[cell] = false;
            self.came_by[cell] = direction;
            self.waiting.push((cell as u32, column));
        }
    }

    /// Takes all that moves towards the goal can reach, and says whether that includes the goal.
    fn take_round(&mut self, goal: usize, goal_column: u32) -> bool {
        let (stride, goal_row) = (self.ground.stride, goal - goal_column as usize);
        while let Some((cell, column)) = self.waiting.pop() {
            self.taken.push(cell);
            let cell = cell as usize;
            if cell == goal {
                return true;
            }
            if cell < goal_row {
                self.offer(cell + stride, column, Down);
            } else if cell >= goal_row + stride {
                self.offer(cell - stride, column, Up);
            }
            if column < goal_column {
                self.offer(cell + 1, column + 1, Right);
            } else if column > goal_column {
                self.offer(cell - 1, column - 1, Left);
            }
        }
        false
    }

    /// Offers what is still free round the cells taken since `first`. All of it is a step away.
    fn step_away(&mut self, first: usize) {
        let stride = self.ground.stride as u32;
        for place in first..self.taken.len() {
            let neighbours = self.ground.neighbours(self.taken[place] as usize);
            for (next, direction) in neighbours.into_iter().zip(Direction::STRAIGHT) {
                if self.free[next] {
                    self.offer(next, next as u32 % stride, direction);
                }
            }
        }
    }

    /// Walks back from the goal, and gives the moves from the start.
    fn trace(&self, start: usize, mut cell: usize) -> Vec<Direction> {
        let offsets = Direction::ALL.map(|direction| self.ground.step(0, direction));
        let mut moves = Vec::with_capacity(256);
        while cell != start {
            moves.push(self.came_by[cell]);
            cell = cell.wrapping_sub(offsets[self.came_by[cell] as usize]);
        }
        moves.reverse();
        moves
    }
}

impl Engine for Astar {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let (from, to) = (self.ground.index(start), self.ground.index(goal));
        self.offer(from, start.x as u32 + 1, Right);
        let mut moves = None;
        while !self.waiting.is_empty() {
            let first = self.taken.len();
            if self.take_round(to, goal.x as u32 + 1) {
                moves = Some(self.trace(from, to));
                break;
            }
            self.step_away(first);
        }
        self.taken.extend(self.waiting.drain(..).map(|(cell, _)| cell));
        let looked_at = self.taken.len();
        self.ground.reopen(&mut self.free, &self.taken);
        self.taken.clear();
        Answer { moves, looked_at }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Astar::new(&self.ground))
    }
}
