//! Connected-component labelling, to say "no path" without a search.
//!
//! ```text
//!   . . # . .        1 1 # 2 2      To prove that there is no path, a search must visit all
//!   . # . # #        1 # 3 # #      that it can reach. But label each component in advance,
//!   . # . . .        1 # 3 3 3      by flood fill, and two cells need only compare labels.
//! ```
//!
//! A diagonal move cuts no corner, so it joins no cells that straight moves do not.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::bfs::Wavefront;
use super::padded_grid::{PaddedGrid, WALL};
use crate::coordinates::Point;

pub struct Components {
    labels: Vec<u32>,
    /// The label of the largest component.
    largest: u32,
}

impl Components {
    pub fn new(grid: &PaddedGrid) -> Components {
        let (mut labels, mut largest, mut most_cells) = (vec![0; grid.cells()], u32::MAX, 0);
        let mut wavefront = Wavefront::new(grid);
        for first in 0..grid.cells() {
            if grid.costs[first] != WALL && labels[first] == 0 {
                wavefront.expand(grid, &[first], None, |cell, _| labels[cell] = first as u32);
                if wavefront.reached > most_cells {
                    (largest, most_cells) = (first as u32, wavefront.reached);
                }
            }
        }
        Components { labels, largest }
    }

    /// A few queries from all over the largest component, which are the same every time.
    pub fn sample_queries(&self, grid: &PaddedGrid) -> Vec<(Point, Point)> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut pick = || {
            let first = rng.random_range(0..grid.cells());
            let mut cells = (first..grid.cells()).chain(0..first);
            cells.find(|&cell| self.labels[cell] == self.largest).map(|cell| grid.point(cell))
        };
        (0..16).map_while(|_| pick().zip(pick())).filter(|(start, goal)| start != goal).collect()
    }

    pub fn are_connected(&self, grid: &PaddedGrid, a: Point, b: Point) -> bool {
        self.labels[grid.index(a)] == self.labels[grid.index(b)]
    }
}
