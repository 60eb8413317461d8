//! Queries that have no single goal to aim at. Dijkstra's algorithm answers them.

use std::collections::HashSet;

use super::Searcher;
use crate::coordinates::Point;
use crate::path::Path;
use crate::search::Distances;
use crate::search::astar::Action;
use crate::search::cell_search::CellSearch;
use crate::search::metric::Metric;

impl Searcher {
    /// A path to whichever goal is cheapest to reach, or `None` if none can be reached.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, grid::Grid, path::Direction::Right, search::*};
    /// let costs = Grid::from_rows(vec![vec![9, 1, 1, 1]])?;
    /// let mut searcher = Searcher::with_costs(&costs, Algorithm::Fast, Moves::Straight)?;
    /// let path = searcher.nearest(Point::new(1, 0), &[Point::new(0, 0), Point::new(3, 0)]);
    /// assert_eq!(path.unwrap().moves, [Right, Right]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nearest(&mut self, start: Point, goals: &[Point]) -> Option<Path> {
        self.looked_at = 0;
        let goals: HashSet<Point> =
            goals.iter().copied().filter(|&goal| self.may_connect(start, goal)).collect();
        if goals.len() <= 1 {
            return self.find(start, *goals.iter().next()?);
        }
        let grid = &self.grid;
        let dijkstra = self.dijkstra.get_or_insert_with(|| CellSearch::new(grid, self.moves));
        let end = dijkstra.explore(grid, start, |cell, _| match goals.contains(&cell) {
            true => Action::Finish(0),
            false => Action::Expand,
        });
        let result = dijkstra.result(grid, end);
        self.path(start, result)
    }

    /// A path to the goal, or else to the reachable cell that would be nearest to it if there were
    /// no walls. Of several such cells it takes the cheapest. The goal may be a wall, or off the
    /// map. Only a start that is one of those has no path.
    ///
    /// ```
    /// # use gridquest::{coordinates::*, grid::Grid, path::Direction::Right, search::*};
    /// let open = Grid::from_fn(Size::new(5, 1), |cell| cell.x != 3);
    /// let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Straight)?;
    /// let path = searcher.towards(Point::new(0, 0), Point::new(4, 0));
    /// assert_eq!(path.unwrap().moves, [Right, Right]);
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    #[doc(alias("partial_path", "closest"))]
    pub fn towards(&mut self, start: Point, goal: Point) -> Option<Path> {
        let path = self.find(start, goal);
        if path.is_some() || !self.grid.is_passable(start) {
            return path;
        }
        let (grid, metric) = (&self.grid, Metric::new(self.moves));
        // A goal that is very far off the map is brought in, so that no distance overflows.
        let difference = |from: usize, to: usize| from.abs_diff(to.min(1 << 30)) as u64;
        let (mut best, mut end) = ((u64::MAX, 0), start);
        let dijkstra = self.dijkstra.get_or_insert_with(|| CellSearch::new(grid, self.moves));
        dijkstra.explore(grid, start, |cell, cost| {
            let distance = metric.across(difference(cell.x, goal.x), difference(cell.y, goal.y));
            if (distance, cost) < best {
                (best, end) = ((distance, cost), cell);
            }
            Action::Expand
        });
        let result = dijkstra.result(grid, Some(end));
        self.path(start, result)
    }

    /// The cost from every cell to the nearest of these goals, by one search. That is the quick way
    /// to send many walkers to one place. [`Distances`] has an example.
    pub fn distances(&self, goals: &[Point]) -> Distances {
        Distances::new(&self.grid, self.moves, goals)
    }
}
