//! An engine that was set up before the map changed. Most of its answers still hold.
//!
//! ```text
//!   S → → → ↓ # . .      A new wall (x) or dearer ground makes no path cheaper. So the old path
//!   . . x . ↓ # . .      is still the cheapest if it costs what it did, and if no cell that has
//!   . . . . → → G .      become cheaper (o) is near enough to offer a short cut.
//!   # # # # # # # o
//! ```

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::coordinates::Point;
use crate::path::Direction;
use crate::search::metric::{Metric, SmallPoint};
use crate::search::padded_grid::{PaddedGrid, WALL};
use crate::search::{Engine, Moves, SearchResult};

pub struct Outdated {
    engine: Box<dyn Engine>,
    /// The map that it was set up for.
    old: Arc<PaddedGrid>,
    /// The cells that cost less than they did there, or were walls.
    pub cheaper: BTreeSet<usize>,
}

impl Outdated {
    pub fn new(engine: Box<dyn Engine>, old: Arc<PaddedGrid>) -> Outdated {
        Outdated { engine, old, cheaper: BTreeSet::new() }
    }

    /// Takes note of a change to one cell.
    pub fn update(&mut self, grid: &PaddedGrid, cell: usize) {
        let (old, new) = (self.old.costs[cell], grid.costs[cell]);
        if new != WALL && (old == WALL || new < old) {
            self.cheaper.insert(cell);
        } else {
            self.cheaper.remove(&cell);
        }
    }

    /// The old answer, if it is sure to be right on the changed map too.
    pub fn find(
        &mut self,
        grid: &PaddedGrid,
        moves: Moves,
        [start, goal]: [Point; 2],
    ) -> Option<SearchResult> {
        if !self.old.is_passable(start) || !self.old.is_passable(goal) {
            return None;
        }
        let (result, metric) = (self.engine.find(&self.old, start, goal), Metric::new(moves));
        let cost = match &result.moves {
            Some(path) => self.unchanged_cost(grid, metric, grid.index(start), path)?,
            None => u64::MAX,
        };
        // A diagonal move may need the cell to be open, and yet only pass beside it.
        let slack = if moves == Moves::Diagonal { metric.straight } else { 0 };
        let could_help = |&cell: &usize| {
            let ways = grid.neighbours(cell).into_iter().filter(|&next| grid.costs[next] != WALL);
            let [start, by, goal] = [start, grid.point(cell), goal].map(SmallPoint::new);
            let length = metric.between(start, by) + metric.between(by, goal);
            ways.count() >= 2 && length.saturating_sub(slack) * grid.min_cost() < cost
        };
        (!self.cheaper.iter().any(could_help)).then_some(result)
    }

    /// What a path costs, unless it has become illegal or its cost has changed.
    fn unchanged_cost(
        &self,
        grid: &PaddedGrid,
        metric: Metric,
        mut cell: usize,
        path: &[Direction],
    ) -> Option<u64> {
        let mut cost = 0;
        for &direction in path {
            let next = grid.step(cell, direction);
            if !grid.can_move(cell, direction) || grid.costs[next] != self.old.costs[next] {
                return None;
            }
            (cell, cost) = (next, cost + u64::from(grid.costs[next]) * metric.of(direction));
        }
        Some(cost)
    }
}

impl Clone for Outdated {
    fn clone(&self) -> Outdated {
        let (old, cheaper) = (Arc::clone(&self.old), self.cheaper.clone());
        Outdated { engine: self.engine.clone_box(&old), old, cheaper }
    }
}
