//! Better guesses for A*, from distances measured in advance.
//!
//! ```text
//!   L . . . . . # . .      S is 4 moves from the landmark L, and G is 11. So S and G are at
//!   . . . . . S # G .      least 7 apart: if they were closer, there would be a quicker way
//!   . . . . . . # . .      from L to G, by S. City blocks would have guessed 2.
//!   . . . . . . . . .
//! ```
//!
//! Each landmark gives such a bound, and the largest is the guess. A cell's distances lie side by
//! side, so the processor fetches them at once and subtracts eight at a time.

use super::flat::{FREE, Flat};
use crate::coordinates::Point;
use crate::path::Direction;

const COUNT: usize = 16;
const UNREACHED: u32 = u32::MAX;

/// The distances from one cell to every landmark.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Distances([i16; COUNT]);

pub struct Landmarks {
    width: usize,
    cells: Vec<Distances>,
}

impl Landmarks {
    /// Places landmarks on the ground that can be reached from `inland`, each as far as can be
    /// from those before it.
    pub fn new(ground: &Flat, inland: Point) -> Landmarks {
        let mut cells = vec![Distances([0; COUNT]); ground.size.cells()];
        let (mut distances, mut order) = (Vec::new(), Vec::new());
        flood(ground, ground.index(inland), &mut distances, &mut order);
        let mut nearest = distances.clone();
        for landmark in 0..COUNT {
            let furthest = (0..nearest.len()).max_by_key(|&cell| nearest[cell].wrapping_add(1));
            flood(ground, furthest.unwrap_or_default(), &mut distances, &mut order);
            for (nearest, &distance) in nearest.iter_mut().zip(&distances) {
                *nearest = if landmark == 0 { distance } else { distance.min(*nearest) };
            }
            let rows = distances.chunks(ground.stride).skip(1);
            for (row, measured) in cells.chunks_mut(ground.size.width).zip(rows) {
                for (cell, &distance) in row.iter_mut().zip(&measured[1..]) {
                    cell.0[landmark] = shorten(distance);
                }
            }
        }
        Landmarks { width: ground.size.width, cells }
    }

    /// A function that says how many moves a cell is from the goal, at least.
    pub fn moves_to(&self, goal: Point) -> impl Fn(Point) -> u32 {
        let distances = |point: Point| &self.cells[point.y * self.width + point.x].0;
        let goal = *distances(goal);
        move |point| {
            let gaps = distances(point).iter().zip(&goal).map(|(a, b)| (a - b).abs());
            gaps.fold(0, i16::max) as u32
        }
    }
}

/// Fits a distance into 16 bits. Beyond the limit it stays odd or even, so neighbours still differ
/// by exactly 1, and a guess gets weaker but never wrong. All cells out of reach are alike.
fn shorten(distance: u32) -> i16 {
    distance.min(i16::MAX as u32 - 1 + distance % 2) as i16
}

/// Measures the moves from one cell to every other. `order` is the queue.
fn flood(ground: &Flat, from: usize, distances: &mut Vec<u32>, order: &mut Vec<u32>) {
    distances.clear();
    distances.resize(ground.cells.len(), UNREACHED);
    distances[from] = 0;
    order.clear();
    order.push(from as u32);
    let mut head = 0;
    while let Some(&cell) = order.get(head) {
        head += 1;
        for direction in Direction::STRAIGHT {
            let next = ground.step(cell as usize, direction);
            if ground.cells[next] == FREE && distances[next] == UNREACHED {
                distances[next] = distances[cell as usize] + 1;
                order.push(next as u32);
            }
        }
    }
}
