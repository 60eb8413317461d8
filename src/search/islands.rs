//! Saying "no path" without a search.
//!
//! ```text
//!   . . # . .        1 1 # 2 2      To prove that there is no path, a search must visit all
//!   . # . # #        1 # 3 # #      that it can reach. But give each island a number in
//!   . # . . .        1 # 3 3 3      advance, and two cells need only compare theirs.
//! ```

use std::sync::Arc;

use super::bfs::Ripple;
use super::flat::Flat;
use super::{Answer, Engine};
use crate::coordinates::Point;

/// Another search, which is asked only when there is a path.
pub struct Islands {
    ground: Arc<Flat>,
    labels: Arc<Vec<u32>>,
    inner: Box<dyn Engine>,
}

impl Islands {
    pub fn new(ground: &Arc<Flat>, inner: Box<dyn Engine>) -> Islands {
        let mut labels = vec![0; ground.cells()];
        let mut ripple = Ripple::new(ground);
        for first in 0..ground.cells() {
            if ground.open[first] && labels[first] == 0 {
                ripple.spread(first, None, |cell, _| labels[cell] = first as u32);
            }
        }
        Islands { ground: Arc::clone(ground), labels: Arc::new(labels), inner }
    }
}

impl Engine for Islands {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        if self.labels[self.ground.index(start)] != self.labels[self.ground.index(goal)] {
            return Answer { moves: None, looked_at: 0 };
        }
        self.inner.find(start, goal)
    }

    fn share(&self) -> Box<dyn Engine> {
        let (ground, labels) = (Arc::clone(&self.ground), Arc::clone(&self.labels));
        Box::new(Islands { ground, labels, inner: self.inner.share() })
    }
}
