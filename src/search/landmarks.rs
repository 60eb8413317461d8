//! Better guesses for A*, from distances measured in advance.
//!
//! ```text
//!   . . . . . S # G .      S is 5 moves from the landmark L, and G is 11. So S and G are at
//!   . L . . . . # . .      least 6 apart: if they were closer, there would be a quicker way
//!   . . . . . . # . .      from L to G, by S. City blocks would have guessed 2.
//!   . . . . . . . . .
//! ```
//!
//! Each landmark gives such a bound, and the largest is the guess. A cell's distances lie side by
//! side, so the processor fetches them at once and subtracts eight at a time.

use std::sync::Arc;

use super::bfs::Ripple;
use super::flat::Flat;
use crate::coordinates::Point;

const COUNT: usize = 16;

/// The distances from one cell to every landmark.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Distances([i16; COUNT]);

pub struct Landmarks {
    ground: Arc<Flat>,
    cells: Vec<Distances>,
}

impl Landmarks {
    /// Places landmarks on the ground that can be reached from `inland`, each as far as can be
    /// from those before it.
    pub fn new(ground: &Arc<Flat>, inland: Point) -> Landmarks {
        let mut ripple = Ripple::new(ground);
        let mut place = ground.index(inland);
        ripple.spread(place, None, |cell, _| place = cell);

        let mut cells = vec![Distances([0; COUNT]); ground.cells()];
        let mut distances = vec![0; ground.cells()];
        let mut nearest = vec![i16::MAX; ground.cells()];
        for landmark in 0..COUNT {
            ripple.spread(place, None, |cell, ring| distances[cell] = shorten(ring));
            let mut furthest = 0;
            for (cell, &distance) in distances.iter().enumerate() {
                cells[cell].0[landmark] = distance;
                nearest[cell] = nearest[cell].min(distance);
                if nearest[cell] > furthest {
                    (furthest, place) = (nearest[cell], cell);
                }
            }
        }
        Landmarks { ground: Arc::clone(ground), cells }
    }

    /// A function that says how many moves a cell is from the goal, at least.
    pub fn moves_to(&self, goal: Point) -> impl Fn(Point) -> u32 {
        let distances = |point: Point| &self.cells[self.ground.index(point)].0;
        let goal = *distances(goal);
        move |point| {
            let gaps = distances(point).iter().zip(&goal).map(|(a, b)| (a - b).abs());
            gaps.fold(0, i16::max) as u32
        }
    }
}

/// Fits a distance into 16 bits. Beyond the limit it stays odd or even, so neighbours still differ
/// by exactly 1, and a guess gets weaker but never wrong.
fn shorten(distance: usize) -> i16 {
    distance.min(i16::MAX as usize - 1 + distance % 2) as i16
}
