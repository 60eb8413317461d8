//! Breadth-first search, with nothing in its way.
//!
//! ```text
//!   queue:  [ ring 0 | ring 1 | ring 2 | ring 3 so far | spare . . . ]
//!                              ^ being read             ^ being written
//! ```
//!
//! A cell is one number, and the queue is a list that is made once and never shifts. The inner
//! loop has no `if` for the processor to guess wrongly: each neighbour is written at the end of the
//! queue, new or not, and the end moves on only if it was new.
//!
//! No cell remembers its parent. The rings spread from the goal, and the path goes from the start
//! to the next ring in, each time by the first of right, left, down and up that leads there. That
//! is the very path that the lesson's search finds.

use std::sync::Arc;

use super::flat::Flat;
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction;

/// Rings of cells that spread from a centre, one move at a time.
pub struct Ripple {
    ground: Arc<Flat>,
    /// True for each open cell that has not been found.
    free: Vec<bool>,
    queue: Vec<u32>,
    /// How much of the queue is in use.
    found: usize,
}

impl Ripple {
    pub fn new(ground: &Arc<Flat>) -> Ripple {
        let (free, queue) = (ground.open.clone(), vec![0; ground.cells()]);
        Ripple { ground: Arc::clone(ground), free, queue, found: 0 }
    }

    /// Calls `visit` with each cell and its ring, as far as the ring that has the `last` cell.
    /// Gives the number of that ring, if there is one.
    #[inline(always)]
    pub fn spread(
        &mut self,
        centre: usize,
        last: Option<usize>,
        mut visit: impl FnMut(usize, usize),
    ) -> Option<usize> {
        let (ground, free, queue) = (&*self.ground, &mut self.free[..], &mut self.queue[..]);
        ground.reopen(free, &queue[..self.found]);
        (free[centre], queue[0], self.found) = (false, centre as u32, 1);
        let (mut ring, mut ring_start) = (0, 0);
        while ring_start < self.found {
            let (used, spare) = queue.split_at_mut(self.found);
            let cells = used[ring_start..].iter().map(|&cell| cell as usize);
            if last.is_some_and(|last| !free[last]) {
                cells.for_each(|cell| visit(cell, ring));
                return Some(ring);
            }
            let mut new = 0;
            for cell in cells {
                visit(cell, ring);
                for next in ground.neighbours(cell) {
                    spare[new] = next as u32;
                    new += usize::from(free[next]);
                    free[next] = false;
                }
            }
            (ring, ring_start) = (ring + 1, self.found);
            self.found += new;
        }
        None
    }
}

pub struct Bfs {
    ripple: Ripple,
    /// The last byte of each found cell's ring, which is enough to tell neighbours apart.
    rings: Vec<u8>,
}

impl Bfs {
    pub fn new(ground: &Arc<Flat>) -> Bfs {
        Bfs { ripple: Ripple::new(ground), rings: vec![0; ground.cells()] }
    }

    /// The moves from a cell in this ring to the centre.
    fn descend(&self, mut cell: usize, ring: usize) -> Vec<Direction> {
        let Ripple { ground, free, .. } = &self.ripple;
        let step_in = |inner: usize| {
            let is_in =
                |next: usize| ground.open[next] && !free[next] && self.rings[next] == inner as u8;
            let mut ways = ground.neighbours(cell).into_iter().zip(Direction::STRAIGHT);
            let (next, way) = ways.find(|&(next, _)| is_in(next)).expect("a neighbour found it");
            cell = next;
            way
        };
        (0..ring).rev().map(step_in).collect()
    }
}

impl Engine for Bfs {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let [start, goal] = [start, goal].map(|point| self.ripple.ground.index(point));
        let rings = &mut self.rings[..];
        let ring = self.ripple.spread(goal, Some(start), |cell, ring| rings[cell] = ring as u8);
        Answer { moves: ring.map(|ring| self.descend(start, ring)), looked_at: self.ripple.found }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Bfs::new(&self.ripple.ground))
    }
}
