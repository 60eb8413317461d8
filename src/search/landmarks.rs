//! The landmark heuristic of ALT (Goldberg and Harrelson, 2005), or differential heuristic.
//!
//! ```text
//!   . . . . . S # G .      S is 5 moves from the landmark L, and G is 11. So S and G are at
//!   . L . . . . # . .      least 6 apart: if they were closer, there would be a shorter path
//!   . . . . . . # . .      from L to G, by S. The Manhattan distance is only 2.
//!   . . . . . . . . .
//! ```
//!
//! That is the triangle inequality. Each landmark gives such a lower bound, and the largest is the
//! heuristic. It is 0 at the goal and one move changes it by at most 1, so it is consistent, and
//! A* with it still finds a shortest path.
//!
//! A cell's distances lie side by side, so the processor fetches them at once and subtracts eight
//! at a time (SIMD).

use std::sync::Arc;

use super::bfs::Wavefront;
use super::padded_grid::PaddedGrid;
use crate::coordinates::Point;

const COUNT: usize = 16;

/// The distances from one cell to every landmark.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Distances([i16; COUNT]);

pub struct Landmarks {
    grid: Arc<PaddedGrid>,
    cells: Vec<Distances>,
}

impl Landmarks {
    /// Places landmarks in the component of `seed` by farthest-point selection: each is as far
    /// as can be from those before it.
    pub fn new(grid: &Arc<PaddedGrid>, seed: Point) -> Landmarks {
        let mut wavefront = Wavefront::new(grid);
        let mut source = grid.index(seed);
        wavefront.expand(source, None, |cell, _| source = cell);

        let mut cells = vec![Distances([0; COUNT]); grid.cells()];
        let mut distances = vec![0; grid.cells()];
        let mut nearest = vec![i16::MAX; grid.cells()];
        for landmark in 0..COUNT {
            wavefront.expand(source, None, |cell, depth| distances[cell] = saturate(depth));
            let mut furthest = 0;
            for (cell, &distance) in distances.iter().enumerate() {
                cells[cell].0[landmark] = distance;
                nearest[cell] = nearest[cell].min(distance);
                if nearest[cell] > furthest {
                    (furthest, source) = (nearest[cell], cell);
                }
            }
        }
        Landmarks { grid: Arc::clone(grid), cells }
    }

    /// A function that gives a lower bound on the moves from a cell to the goal.
    pub fn heuristic(&self, goal: Point) -> impl Fn(Point) -> u32 {
        let distances = |point: Point| &self.cells[self.grid.index(point)].0;
        let goal = *distances(goal);
        move |point| {
            let differences = distances(point).iter().zip(&goal).map(|(a, b)| (a - b).abs());
            differences.fold(0, i16::max) as u32
        }
    }
}

/// Fits a distance into 16 bits. Beyond the limit it stays odd or even, so neighbours still differ
/// by exactly 1, and the heuristic gets weaker but stays consistent.
fn saturate(distance: usize) -> i16 {
    distance.min(i16::MAX as usize - 1 + distance % 2) as i16
}
