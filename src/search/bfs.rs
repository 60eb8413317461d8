//! Breadth-first search in the form of Lee's wavefront algorithm (1961), with a branchless loop.
//!
//! ```text
//!   queue:  [ depth 0 | depth 1 | depth 2 | depth 3 so far | spare . . . ]
//!                                 ^ being read               ^ being written
//! ```
//!
//! A cell is one index, and its depth one byte, so much of the map fits in the processor's cache.
//! The inner loop has no `if` for branch prediction to get wrong: each neighbour is written at the
//! end of the queue, new or not, and the end moves on only if it was new.
//!
//! The wave spreads from the goal, and finishes each level before the next, so a cell's depth is
//! its distance from the goal. No cell stores its parent. The path goes from the start to a cell
//! that is one less deep with every move, which makes it a shortest path. It takes the first of
//! right, left, down and up that will do, and so is the very path that the lesson's search finds.

use super::SearchResult;
use super::padded_grid::{PaddedGrid, WALL};
use crate::coordinates::Point;
use crate::path::Direction;

/// A breadth-first traversal, a level at a time.
#[derive(Clone)]
pub struct Wavefront {
    /// The map, with a wall in place of each cell that has joined the queue.
    unvisited: Vec<u8>,
    queue: Vec<u32>,
    /// How many cells have joined it.
    pub reached: usize,
}

impl Wavefront {
    pub fn new(grid: &PaddedGrid) -> Wavefront {
        Wavefront { unvisited: grid.costs.clone(), queue: vec![0; grid.cells()], reached: 0 }
    }

    /// Calls `visit` with each cell and its depth, as far as the level that holds `target`.
    /// Gives the depth of that level, if there is one.
    #[inline(always)]
    pub fn expand(
        &mut self,
        grid: &PaddedGrid,
        sources: &[usize],
        target: Option<usize>,
        mut visit: impl FnMut(usize, usize),
    ) -> Option<usize> {
        let (free, queue) = (&mut self.unvisited[..], &mut self.queue[..]);
        grid.reset(free, &queue[..std::mem::take(&mut self.reached)]);
        for &source in sources {
            queue[self.reached] = source as u32;
            self.reached += usize::from(std::mem::replace(&mut free[source], WALL) != WALL);
        }
        let (mut depth, mut level_start) = (0, 0);
        while level_start < self.reached {
            let (used, spare) = queue.split_at_mut(self.reached);
            let cells = used[level_start..].iter().map(|&cell| cell as usize);
            if target.is_some_and(|target| free[target] == WALL) {
                cells.for_each(|cell| visit(cell, depth));
                return Some(depth);
            }
            let mut new = 0;
            for cell in cells {
                visit(cell, depth);
                for next in grid.neighbours(cell) {
                    spare[new] = next as u32;
                    new += usize::from(free[next] != WALL);
                    free[next] = WALL;
                }
            }
            (depth, level_start) = (depth + 1, self.reached);
            self.reached += new;
        }
        None
    }
}

#[derive(Clone)]
pub struct Bfs {
    wavefront: Wavefront,
    /// The low byte of each visited cell's depth, which is enough to tell neighbours apart.
    depths: Vec<u8>,
}

impl Bfs {
    pub fn new(grid: &PaddedGrid) -> Bfs {
        Bfs { wavefront: Wavefront::new(grid), depths: vec![0; grid.cells()] }
    }

    /// The moves from a cell at this depth to the source.
    fn descend(&self, grid: &PaddedGrid, mut cell: usize, depth: usize) -> Vec<Direction> {
        let step = |parent_depth: usize| {
            let is_parent = |next: usize| {
                let is_visited = self.wavefront.unvisited[next] != grid.costs[next];
                is_visited && self.depths[next] == parent_depth as u8
            };
            let mut neighbours = grid.neighbours(cell).into_iter().zip(Direction::STRAIGHT);
            let (next, direction) =
                neighbours.find(|&(next, _)| is_parent(next)).expect("a neighbour found it");
            cell = next;
            direction
        };
        (0..depth).rev().map(step).collect()
    }

    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let (start, goal, depths) = (grid.index(start), grid.index(goal), &mut self.depths[..]);
        let record = |cell: usize, depth| depths[cell] = depth as u8;
        let depth = self.wavefront.expand(grid, &[goal], Some(start), record);
        let moves = depth.map(|depth| self.descend(grid, start, depth));
        SearchResult { moves, looked_at: self.wavefront.reached }
    }

    pub fn update(&mut self, grid: &PaddedGrid, cell: Point) {
        self.wavefront.unvisited[grid.index(cell)] = grid.costs[grid.index(cell)];
    }
}
