//! What the readings prove about where the chests are.
//!
//! A reading of 4 says two things: no chest is nearer than 4, and at least one lies on the *ring*
//! of cells exactly 4 away. Older readings add nothing, since devices read again after a find.

use std::collections::{BTreeSet, HashMap};

use super::{Reading, View};
use crate::coordinates::Point;
use crate::grid::Grid;

/// How many steps one call of `possible` may spend on proofs. The usual game needs far fewer.
const STEP_LIMIT: usize = 200_000;

/// The readings of a view, as cells and rings.
pub struct Clues {
    /// The cells that no reading has crossed off.
    pub open: Vec<Point>,
    /// The open cells of each ring, the smallest ring first.
    pub rings: Vec<Vec<Point>>,
    /// For each cell, the rings through it, as indices into `rings`.
    pub rings_through: Grid<Vec<usize>>,
    /// How many chests are still hidden.
    pub chests: usize,
}

impl Clues {
    pub fn new(view: &View) -> Clues {
        let mut is_open = Grid::new(view.size(), true);
        let mut rings = Vec::new();
        for device in view.devices() {
            let mut ring = Vec::new();
            // A reading says nothing of the cells beyond it.
            let reach = match device.reading {
                Reading::Distance(heard) => heard,
                _ => view.range(),
            };
            for (cell, distance) in view.cells_within(device.cell, reach) {
                if device.reading == Reading::Distance(distance) {
                    ring.push(cell);
                } else {
                    is_open[cell] = false;
                }
            }
            // Two devices on one cell hear the same ring.
            if !ring.is_empty() && !rings.contains(&ring) {
                rings.push(ring);
            }
        }
        for ring in &mut rings {
            ring.retain(|&cell| is_open[cell]);
        }
        rings.sort_by_key(Vec::len);

        let mut rings_through = Grid::new(view.size(), Vec::new());
        for (index, ring) in rings.iter().enumerate() {
            for &cell in ring {
                rings_through[cell].push(index);
            }
        }
        Clues {
            open: view.size().points().filter(|&cell| is_open[cell]).collect(),
            rings,
            rings_through,
            chests: view.chests_left(),
        }
    }

    /// The cells where a chest can still be: with one there, the others can explain every ring.
    ///
    /// With dozens of rings the proof can take too long. A cell is then kept, so that the answer
    /// may hold too many cells but never too few.
    pub fn possible(&self) -> Vec<Point> {
        let Some(others) = self.chests.checked_sub(1) else {
            return Vec::new();
        };
        let all: Vec<usize> = (0..self.rings.len()).collect();
        let mut steps_left = STEP_LIMIT;
        // Cells on the same rings share their answer.
        let mut answers = HashMap::new();
        let mut cells = self.open.clone();
        cells.retain(|&cell| {
            let rings = &self.rings_through[cell];
            *answers
                .entry(rings)
                .or_insert_with(|| self.can_explain(&without(&all, rings), others, &mut steps_left))
        });
        cells
    }

    /// Can this many chests be placed so that each of the `unexplained` rings has one?
    fn can_explain(&self, unexplained: &[usize], chests: usize, steps_left: &mut usize) -> bool {
        if unexplained.len() <= chests || *steps_left < unexplained.len() {
            return true;
        }
        if chests == 0 {
            return false;
        }
        *steps_left -= unexplained.len();
        let ring = &self.rings[unexplained[0]];
        let choices: BTreeSet<_> = ring.iter().map(|&cell| &self.rings_through[cell]).collect();
        choices
            .into_iter()
            .any(|rings| self.can_explain(&without(unexplained, rings), chests - 1, steps_left))
    }
}

fn without(rings: &[usize], explained: &[usize]) -> Vec<usize> {
    let others = rings.iter().filter(|ring| !explained.contains(ring));
    others.copied().collect()
}
