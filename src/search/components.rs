//! Connected-component labelling, to say "no path" without a search.
//!
//! ```text
//!   . . # . .        1 1 # 2 2      To prove that there is no path, a search must visit all
//!   . # . # #        1 # 3 # #      that it can reach. But label each component in advance,
//!   . # . . .        1 # 3 3 3      by flood fill, and two cells need only compare labels.
//! ```
//!
//! Where the labels agree, the path is that of the inner search, and so a shortest one.

use std::sync::Arc;

use super::bfs::Wavefront;
use super::padded_grid::PaddedGrid;
use super::{Engine, SearchResult};
use crate::coordinates::Point;

/// Another search, which is run only when there is a path.
pub struct Components {
    grid: Arc<PaddedGrid>,
    labels: Arc<Vec<u32>>,
    inner: Box<dyn Engine>,
}

impl Components {
    pub fn new(grid: &Arc<PaddedGrid>, inner: Box<dyn Engine>) -> Components {
        let mut labels = vec![0; grid.cells()];
        let mut wavefront = Wavefront::new(grid);
        for first in 0..grid.cells() {
            if grid.passable[first] && labels[first] == 0 {
                wavefront.expand(first, None, |cell, _| labels[cell] = first as u32);
            }
        }
        Components { grid: Arc::clone(grid), labels: Arc::new(labels), inner }
    }
}

impl Engine for Components {
    fn find(&mut self, start: Point, goal: Point) -> SearchResult {
        if self.labels[self.grid.index(start)] != self.labels[self.grid.index(goal)] {
            return SearchResult { moves: None, looked_at: 0 };
        }
        self.inner.find(start, goal)
    }

    fn clone_box(&self) -> Box<dyn Engine> {
        let (grid, labels) = (Arc::clone(&self.grid), Arc::clone(&self.labels));
        Box::new(Components { grid, labels, inner: self.inner.clone_box() })
    }
}
