//! Changing the map under a searcher, and deciding when a new set-up would pay.

use std::mem;
use std::sync::Arc;

use super::Searcher;
use super::outdated::Outdated;
use crate::coordinates::Point;
use crate::search::{Engine, SearchResult, engines};

impl Searcher {
    /// Makes a cell a wall, or opens a wall at a cost of 1. See [`set_cost`](Searcher::set_cost).
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
    /// let open = Grid::new(Size::new(3, 1), true);
    /// let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Straight)?;
    /// searcher.set_open(Point::new(1, 0), false);
    /// assert_eq!(searcher.find(Point::new(0, 0), Point::new(2, 0)), None);
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    pub fn set_open(&mut self, cell: Point, open: bool) {
        if self.grid.is_passable(cell) != open {
            self.set_cost(cell, u8::from(open));
        }
    }

    /// Changes what it costs to enter a cell. 0 makes it a wall. A point off the map stays a wall.
    ///
    /// What was prepared goes on answering the queries that the changes cannot affect, and a search
    /// that needs no set-up answers the rest. Once those have taken about as much work as a new
    /// set-up, one query sets the map up again. While costs are unequal, `Bfs` gives way to A*.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
    /// let open = Grid::new(Size::new(3, 2), true);
    /// let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Straight)?;
    /// searcher.set_cost(Point::new(1, 0), 9);
    /// assert_eq!(searcher.find(Point::new(0, 0), Point::new(2, 0)).unwrap().moves.len(), 4);
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    pub fn set_cost(&mut self, cell: Point, cost: u8) {
        if !self.grid.size.contains(cell) || self.grid.costs[self.grid.index(cell)] == cost {
            return;
        }
        if !self.engine.kind().follows_changes(self.moves) {
            let engine =
                mem::replace(&mut self.engine, engines::unprepared(&self.grid, self.moves));
            self.outdated = Some(Outdated::new(engine, Arc::clone(&self.grid)));
        }
        let grid = Arc::make_mut(&mut self.grid);
        grid.set(grid.index(cell), cost);
        if self.engine.kind().needs_equal_costs() && !grid.is_uniform() {
            self.engine = engines::unprepared(grid, self.moves);
        } else {
            self.engine.update(grid, cell);
        }
        if let Some(dijkstra) = &mut self.dijkstra {
            dijkstra.update(grid, cell);
        }
        self.components = None;
        match &mut self.outdated {
            Some(outdated) => {
                outdated.update(grid, grid.index(cell));
                self.extra_work.get_or_insert(0);
            }
            // This map had no use for a set-up before, so try another only once the changes stop.
            None => self.extra_work = Some(0),
        }
    }

    /// `work` is what the changes have cost so far.
    pub(super) fn find_after_change(
        &mut self,
        start: Point,
        goal: Point,
        mut work: usize,
    ) -> SearchResult {
        let grid = &self.grid;
        if work > engines::set_up_work(grid, self.algorithm, self.moves) {
            (self.outdated, self.extra_work) = (None, None);
            (self.engine, self.components) = engines::choose(grid, self.algorithm, self.moves);
            return self.engine.find(grid, start, goal);
        }
        let old_answer = self.outdated.as_mut().and_then(|outdated| {
            work += outdated.cheaper.len();
            outdated.find(grid, self.moves, [start, goal])
        });
        let result = old_answer.unwrap_or_else(|| {
            let result = self.engine.find(grid, start, goal);
            work += result.looked_at * self.engine.kind().node_cost();
            result
        });
        self.extra_work = Some(work);
        result
    }
}
