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
use crate::search::engines::Engine;
use crate::search::metric::{Metric, SmallPoint};
use crate::search::padded_grid::{PaddedGrid, WALL};
use crate::search::{Moves, SearchResult};

#[derive(Clone)]
pub struct Outdated {
    engine: Engine,
    moves: Moves,
    /// The map that it was set up for.
    old: Arc<PaddedGrid>,
    /// Did it have no cycle, as a perfect maze has none?
    is_forest: bool,
    /// The cells that cost less than they did there, or were walls, and the other changed cells.
    pub cheaper: BTreeSet<usize>,
    dearer: BTreeSet<usize>,
    /// How many queries it has not answered since the last that it did.
    pub misses: usize,
}

impl Outdated {
    pub fn new(engine: Engine, old: PaddedGrid, moves: Moves) -> Outdated {
        let is_forest =
            matches!(&engine, Engine::Rooms(rooms) if !rooms.has_cycle() && !old.has_square());
        let (cheaper, dearer, misses) = Default::default();
        Outdated { engine, moves, old: Arc::new(old), is_forest, cheaper, dearer, misses }
    }

    /// Takes note of a change to one cell, and says whether that differs from the old map.
    pub fn update(&mut self, grid: &PaddedGrid, cell: usize) -> bool {
        let (old, new) = (self.old.costs[cell], grid.costs[cell]);
        self.cheaper.remove(&cell);
        self.dearer.remove(&cell);
        let is_cheaper = new != WALL && (old == WALL || new < old);
        let set = if is_cheaper { &mut self.cheaper } else { &mut self.dearer };
        new != old && set.insert(cell)
    }

    /// The old answer, if it is sure to be right on the changed map too.
    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> Option<SearchResult> {
        if !self.old.is_passable(start) || !self.old.is_passable(goal) {
            return None;
        }
        let (result, metric) = (self.engine.find(&self.old, start, goal), Metric::new(self.moves));
        let path = result.moves.as_deref().unwrap_or_default();
        let is_unchanged = |(cell, way): (usize, Direction)| {
            grid.costs[cell] == self.old.costs[cell]
                && (!way.is_diagonal() || grid.can_move(cell, way.opposite()))
        };
        // To look for a few cells among a path's rooms or corners is quicker than to walk it.
        let is_near = |&cell: &usize| match &self.engine {
            Engine::Rooms(rooms) => rooms.passes_near(grid.point(cell)),
            Engine::Subgoals(subgoals) => subgoals.passes_near(start, grid.point(cell)),
            _ => true,
        };
        let is_clear = self.dearer.len() < 8 && !self.dearer.iter().any(is_near);
        if !is_clear && !grid.walk(start, path).all(is_unchanged) {
            // With one path between any two cells, a wall on it leaves none.
            let is_wall = |(cell, _): (usize, _)| grid.costs[cell] == WALL;
            let is_cut =
                self.is_forest && self.cheaper.is_empty() && grid.walk(start, path).any(is_wall);
            return is_cut.then_some(SearchResult { moves: None, ..result });
        } else if self.cheaper.is_empty() {
            return Some(result);
        }
        let edge = |(cell, way): (usize, _)| u64::from(grid.costs[cell]) * metric.of(way);
        let cost =
            result.moves.as_ref().map_or(u64::MAX, |_| grid.walk(start, path).map(edge).sum());
        // A diagonal move may need the cell to be open, and yet only pass beside it.
        let slack = if self.moves == Moves::Diagonal { metric.straight } else { 0 };
        let could_help = |&cell: &usize| {
            let ways = grid.neighbours(cell).into_iter().filter(|&next| grid.costs[next] != WALL);
            let [start, by, goal] = [start, grid.point(cell), goal].map(SmallPoint::new);
            let length = metric.between(start, by) + metric.between(by, goal);
            ways.count() >= 2 && length.saturating_sub(slack) * grid.min_cost() < cost
        };
        (!self.cheaper.iter().any(could_help)).then_some(result)
    }
}
