//! Breadth-first search, with nothing in its way.
//!
//! ```text
//!   queue:  [ done done done | waiting waiting | spare spare spare ]
//!                              ^ head            ^ tail
//! ```
//!
//! It visits the same cells in the same order as the lesson's search. But a cell is one number,
//! the queue is a list that is made once and never shifts, and the inner loop has no `if` for the
//! processor to guess wrongly: each neighbour is written at the tail, wanted or not, and the tail
//! moves on only if it was wanted.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::flat::{FREE, Flat};
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction;

pub struct Bfs {
    ground: Arc<Flat>,
    marks: Vec<u8>,
    queue: Vec<u32>,
}

impl Bfs {
    pub fn new(ground: &Arc<Flat>) -> Bfs {
        let queue = vec![0; ground.cells.len()];
        Bfs { ground: Arc::clone(ground), marks: ground.cells.clone(), queue }
    }
}

impl Engine for Bfs {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let (ground, marks, queue) = (&*self.ground, &mut self.marks[..], &mut self.queue[..]);
        let (start, goal) = (ground.index(start), ground.index(goal));
        let offsets = Direction::STRAIGHT.map(|direction| ground.step(0, direction));
        marks[start] = 0;
        queue[0] = start as u32;
        let (mut head, mut tail) = (0, 1);
        while head < tail && queue[head] as usize != goal {
            let cell = queue[head] as usize;
            head += 1;
            for (direction, offset) in (0..).zip(offsets) {
                let next = cell.wrapping_add(offset);
                let mark = marks[next];
                marks[next] = select_unpredictable(mark == FREE, direction, mark);
                queue[tail] = next as u32;
                tail += usize::from(mark == FREE);
            }
        }
        let moves = (marks[goal] != FREE).then(|| ground.trace(marks, start, goal));
        ground.wipe(marks, queue[..tail].iter().map(|&cell| cell as usize));
        Answer { moves, looked_at: tail }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Bfs::new(&self.ground))
    }
}
