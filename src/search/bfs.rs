//! Breadth-first search in the form of Lee's wavefront algorithm (1961), with a branchless loop.
//!
//! ```text
//!   queue:  [ depth 0 | depth 1 | depth 2 | depth 3 so far | spare . . . ]
//!                                 ^ being read               ^ being written
//! ```
//!
//! A cell is one index, and the queue is an array that is allocated once and never shifts. The
//! inner loop has no `if` for branch prediction to get wrong: each neighbour is written at the end
//! of the queue, new or not, and the end moves on only if it was new.
//!
//! The wave spreads from the goal, and finishes each level before the next, so a cell's depth is
//! its distance from the goal. No cell stores its parent. The path goes from the start to a cell
//! that is one less deep with every move, which makes it a shortest path. It takes the first of
//! right, left, down and up that will do, and so is the very path that the lesson's search finds.

use std::sync::Arc;

use super::padded_grid::PaddedGrid;
use super::{Engine, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction;

/// A breadth-first traversal from one source, a level at a time.
pub struct Wavefront {
    grid: Arc<PaddedGrid>,
    /// True for each passable cell that has not joined the queue.
    unvisited: Vec<bool>,
    queue: Vec<u32>,
    /// How much of the queue is in use.
    queue_len: usize,
}

impl Wavefront {
    pub fn new(grid: &Arc<PaddedGrid>) -> Wavefront {
        let (unvisited, queue) = (grid.passable.clone(), vec![0; grid.cells()]);
        Wavefront { grid: Arc::clone(grid), unvisited, queue, queue_len: 0 }
    }

    /// Calls `visit` with each cell and its depth, as far as the level that holds `target`.
    /// Gives the depth of that level, if there is one.
    #[inline(always)]
    pub fn expand(
        &mut self,
        source: usize,
        target: Option<usize>,
        mut visit: impl FnMut(usize, usize),
    ) -> Option<usize> {
        let (grid, free, queue) = (&*self.grid, &mut self.unvisited[..], &mut self.queue[..]);
        grid.reset(free, &queue[..self.queue_len]);
        (free[source], queue[0], self.queue_len) = (false, source as u32, 1);
        let (mut depth, mut level_start) = (0, 0);
        while level_start < self.queue_len {
            let (used, spare) = queue.split_at_mut(self.queue_len);
            let cells = used[level_start..].iter().map(|&cell| cell as usize);
            if target.is_some_and(|target| !free[target]) {
                cells.for_each(|cell| visit(cell, depth));
                return Some(depth);
            }
            let mut new = 0;
            for cell in cells {
                visit(cell, depth);
                for next in grid.neighbours(cell) {
                    spare[new] = next as u32;
                    new += usize::from(free[next]);
                    free[next] = false;
                }
            }
            (depth, level_start) = (depth + 1, self.queue_len);
            self.queue_len += new;
        }
        None
    }
}

pub struct Bfs {
    wavefront: Wavefront,
    /// The low byte of each visited cell's depth, which is enough to tell neighbours apart.
    depths: Vec<u8>,
}

impl Bfs {
    pub fn new(grid: &Arc<PaddedGrid>) -> Bfs {
        Bfs { wavefront: Wavefront::new(grid), depths: vec![0; grid.cells()] }
    }

    /// The moves from a cell at this depth to the source.
    fn descend(&self, mut cell: usize, depth: usize) -> Vec<Direction> {
        let Wavefront { grid, unvisited, .. } = &self.wavefront;
        let step = |parent_depth: usize| {
            let is_parent = |next: usize| {
                grid.passable[next] && !unvisited[next] && self.depths[next] == parent_depth as u8
            };
            let mut neighbours = grid.neighbours(cell).into_iter().zip(Direction::STRAIGHT);
            let (next, direction) =
                neighbours.find(|&(next, _)| is_parent(next)).expect("a neighbour found it");
            cell = next;
            direction
        };
        (0..depth).rev().map(step).collect()
    }
}

impl Engine for Bfs {
    fn find(&mut self, start: Point, goal: Point) -> SearchResult {
        let [start, goal] = [start, goal].map(|point| self.wavefront.grid.index(point));
        let depths = &mut self.depths[..];
        let depth =
            self.wavefront.expand(goal, Some(start), |cell, depth| depths[cell] = depth as u8);
        SearchResult {
            moves: depth.map(|depth| self.descend(start, depth)),
            looked_at: self.wavefront.queue_len,
        }
    }

    fn clone_box(&self) -> Box<dyn Engine> {
        Box::new(Bfs::new(&self.wavefront.grid))
    }
}
