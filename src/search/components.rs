//! Connected-component labelling, to say "no path" without a search.
//!
//! ```text
//!   . . # . .        1 1 # 2 2      To prove that there is no path, a search must visit all
//!   . # . # #        1 # 3 # #      that it can reach. But label each component in advance,
//!   . # . . .        1 # 3 3 3      by flood fill, and two cells need only compare labels.
//! ```
//!
//! A diagonal move cuts no corner, so it joins no cells that straight moves do not.

use super::bfs::Wavefront;
use super::padded_grid::{PaddedGrid, WALL};
use crate::coordinates::Point;

pub struct Components {
    labels: Vec<u32>,
    /// A cell of the largest component, unless the map is all wall.
    pub largest: Option<Point>,
}

impl Components {
    pub fn new(grid: &PaddedGrid) -> Components {
        let (mut labels, mut largest, mut most_cells) = (vec![0; grid.cells()], None, 0);
        let mut wavefront = Wavefront::new(grid);
        for first in 0..grid.cells() {
            if grid.costs[first] != WALL && labels[first] == 0 {
                wavefront.expand(grid, &[first], None, |cell, _| labels[cell] = first as u32);
                if wavefront.reached() > most_cells {
                    (largest, most_cells) = (Some(grid.point(first)), wavefront.reached());
                }
            }
        }
        Components { labels, largest }
    }

    pub fn are_connected(&self, grid: &PaddedGrid, a: Point, b: Point) -> bool {
        self.labels[grid.index(a)] == self.labels[grid.index(b)]
    }
}
