//! A* with no heap.
//!
//! A* takes the cell with the least total: moves made, plus city blocks still to go. A move
//! towards the goal leaves that total as it is, and any other move adds exactly 2. So the search
//! goes in rounds. A round takes every cell that moves towards the goal can reach. If the goal is
//! not among them, one step away from each of those cells starts the next round.
//!
//! ```text
//!   2 1 1 1 1 1 1       S  the start       0  reached in the first round
//!   1 S 0 0 # 1 G       G  the goal        1  after one step away
//!   2 1 1 1 # . .       #  a wall          2  never needed
//! ```
//!
//! Within a round the order is free, so the newest cell goes first and runs straight at the goal.

use std::sync::Arc;

use super::flat::{FREE, Flat};
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

pub struct Astar {
    ground: Arc<Flat>,
    marks: Vec<u8>,
    /// The cells of this round that are still to be taken.
    waiting: Vec<(u32, u32)>,
    /// Every cell taken, in order.
    taken: Vec<u32>,
}

impl Astar {
    pub fn new(ground: &Arc<Flat>) -> Astar {
        let marks = ground.cells.clone();
        Astar { ground: Arc::clone(ground), marks, waiting: Vec::new(), taken: Vec::new() }
    }
}

impl Engine for Astar {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let (ground, marks) = (&*self.ground, &mut self.marks[..]);
        let (waiting, taken) = (&mut self.waiting, &mut self.taken);
        let (from, to) = (ground.index(start), ground.index(goal));
        let stride = ground.stride;
        let goal_x = goal.x as u32 + 1;
        let row = to - goal_x as usize;
        marks[from] = 0;
        waiting.push((from as u32, start.x as u32 + 1));
        'rounds: while !waiting.is_empty() {
            let round = taken.len();
            while let Some((cell, x)) = waiting.pop() {
                taken.push(cell);
                let cell = cell as usize;
                if cell == to {
                    break 'rounds;
                }
                let mut go = |next: usize, x: u32, direction: Direction| {
                    if marks[next] == FREE {
                        marks[next] = direction as u8;
                        waiting.push((next as u32, x));
                    }
                };
                if cell < row {
                    go(cell + stride, x, Down);
                } else if cell >= row + stride {
                    go(cell - stride, x, Up);
                }
                if x < goal_x {
                    go(cell + 1, x + 1, Right);
                } else if x > goal_x {
                    go(cell - 1, x - 1, Left);
                }
            }
            for &cell in &taken[round..] {
                for direction in Direction::STRAIGHT {
                    let next = ground.step(cell as usize, direction);
                    if marks[next] == FREE {
                        marks[next] = direction as u8;
                        waiting.push((next as u32, next as u32 % stride as u32));
                    }
                }
            }
        }
        let moves = (marks[to] != FREE).then(|| ground.trace(marks, from, to));
        taken.extend(waiting.drain(..).map(|(cell, _)| cell));
        let looked_at = taken.len();
        ground.wipe(marks, taken.drain(..).map(|cell| cell as usize));
        Answer { moves, looked_at }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Astar::new(&self.ground))
    }
}
