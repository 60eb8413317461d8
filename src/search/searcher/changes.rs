//! Changing the map under a searcher, and deciding when a new set-up would pay.

use std::mem;
use std::sync::Arc;

use super::Searcher;
use super::outdated::Outdated;
use crate::coordinates::Point;
use crate::search::{SearchResult, engines};

impl Searcher {
    /// Makes a cell a wall, or opens a wall at a cost of 1. See [`set_cost`](Searcher::set_cost).
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid, search::*};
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
    /// set-up, with no change undone, one query sets the map up again. While costs are unequal,
    /// `Bfs` gives way to A*.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid, search::*};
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
        let (index, grid) = (self.grid.index(cell), Arc::make_mut(&mut self.grid));
        let before = grid.set(index, cost);
        if !self.engine.update(grid, self.moves, cell) {
            let new = engines::unprepared(grid, self.algorithm, self.moves);
            let engine = mem::replace(&mut self.engine, new);
            self.outdated.get_or_insert_with(|| {
                let mut old = grid.clone();
                old.set(index, before);
                Outdated::new(engine, old, self.moves)
            });
        }
        if let Some(dijkstra) = &mut self.dijkstra {
            dijkstra.update(grid, cell);
        }
        self.components = None;
        // A wall that comes and goes would spoil a new set-up too, and a map that had no use for
        // one may still have none. In either case, try again only once the changes stop.
        let is_lasting = self.outdated.as_mut().is_some_and(|old| old.update(grid, index));
        self.extra_work = Some(self.extra_work.filter(|_| is_lasting).unwrap_or(0));
    }

    /// A query on a map that has changed since the set-up.
    pub(super) fn find_after_change(&mut self, start: Point, goal: Point) -> SearchResult {
        let (grid, work) = (&self.grid, self.extra_work.get_or_insert(0));
        if *work > engines::set_up_work(grid, self.algorithm, self.moves) {
            (self.outdated, self.extra_work) = (None, None);
            (self.engine, self.components) = engines::choose(grid, self.algorithm, self.moves);
            return self.engine.find(grid, start, goal);
        }
        if let Some(outdated) = &mut self.outdated {
            (*work, outdated.misses) = (*work + outdated.cheaper.len(), outdated.misses + 1);
            // After a run of answers that no longer hold, it is asked only now and then.
            if (outdated.misses <= 3 || outdated.misses % 8 == 0)
                && let Some(result) = outdated.find(grid, start, goal)
            {
                outdated.misses = 0;
                return result;
            }
        }
        let result = self.engine.find(grid, start, goal);
        *work += result.looked_at * self.engine.name_and_node_cost().1;
        result
    }
}
