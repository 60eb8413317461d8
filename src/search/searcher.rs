//! The one type behind which all the engines stand.

use std::collections::HashSet;
use std::sync::Arc;
use std::{fmt, mem};

use super::astar::Action;
use super::cell_search::CellSearch;
use super::components::Components;
use super::metric::Metric;
use super::outdated::Outdated;
use super::padded_grid::PaddedGrid;
use super::{Algorithm, Distances, Engine, MAX_SIDE, Moves, SearchError, SearchResult, engines};
use crate::coordinates::Point;
use crate::grid::Grid;
use crate::path::Path;

/// Finds cheapest paths on one map. Where all open cells cost the same, those are the shortest.
///
/// It keeps its own copy of the map, which [`set_open`](Searcher::set_open) and
/// [`set_cost`](Searcher::set_cost) change. A clone shares all that was prepared, has its own
/// buffers, and keeps the map that it had. So give each thread a clone:
///
/// ```
/// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
/// # use gridquest::search::{Algorithm, Moves, Searcher};
/// let open = Grid::new(Size::new(9, 9), true);
/// let searcher = Searcher::new(&open, Algorithm::Prepared, Moves::Straight)?;
/// std::thread::scope(|threads| {
///     for x in 0..4 {
///         let mut mine = searcher.clone();
///         threads.spawn(move || {
///             let path = mine.find(Point::new(0, 0), Point::new(x, 8)).unwrap();
///             assert_eq!(path.moves.len(), x + 8);
///         });
///     }
/// });
/// # Ok::<(), gridquest::search::SearchError>(())
/// ```
#[doc(alias = "pathfinder")]
pub struct Searcher {
    grid: Arc<PaddedGrid>,
    algorithm: Algorithm,
    moves: Moves,
    engine: Box<dyn Engine>,
    components: Option<Arc<Components>>,
    /// The search for queries that have no single goal. The first of them makes it.
    dijkstra: Option<CellSearch>,
    outdated: Option<Outdated>,
    /// If the map has changed since the set-up, the work that a new set-up might have saved.
    extra_work: Option<usize>,
    looked_at: usize,
}

impl Searcher {
    /// Gets ready to search this map, which is true where it is open.
    ///
    /// ```
    /// # use gridquest::{coordinates::Size, grid::Grid};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
    /// let open = Grid::new(Size::new(9, 9), true);
    /// assert!(Searcher::new(&open, Algorithm::Astar, Moves::Diagonal).is_ok());
    /// assert!(Searcher::new(&open, Algorithm::Bfs, Moves::Diagonal).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// The algorithm must [support](Algorithm::supports) the moves, and no side may be longer than
    /// [`MAX_SIDE`].
    pub fn new(
        open: &Grid<bool>,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Result<Searcher, SearchError> {
        check_size(open)?;
        Searcher::set_up(
            Arc::new(PaddedGrid::from_open(open.size(), open.rows())),
            algorithm,
            moves,
        )
    }

    /// Gets ready to search a map that has the cost of entering each cell, and 0 for a wall.
    /// A diagonal move costs √2 times as much, and the start is free.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, grid::Grid};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
    /// let costs = Grid::from_rows(vec![vec![1, 3, 3, 1], vec![1, 1, 1, 1]])?;
    /// let mut searcher = Searcher::with_costs(&costs, Algorithm::Fast, Moves::Straight)?;
    /// let round_the_mud = searcher.find(Point::new(0, 0), Point::new(3, 0)).unwrap();
    /// assert_eq!(round_the_mud.cost(&costs), Some(5.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`new`](Searcher::new). `Bfs` also needs all open cells to cost the same.
    #[doc(alias("weighted", "dijkstra"))]
    pub fn with_costs(
        costs: &Grid<u8>,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Result<Searcher, SearchError> {
        check_size(costs)?;
        Searcher::set_up(Arc::new(PaddedGrid::from_costs(costs)), algorithm, moves)
    }

    fn set_up(
        grid: Arc<PaddedGrid>,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Result<Searcher, SearchError> {
        if !algorithm.supports(moves) {
            return Err(SearchError::NoDiagonals(algorithm));
        }
        if algorithm == Algorithm::Bfs && !grid.is_uniform() {
            return Err(SearchError::UnequalCosts(algorithm));
        }
        let (engine, components) = engines::choose(&grid, algorithm, moves);
        let (dijkstra, outdated, extra_work, looked_at) = (None, None, None, 0);
        Ok(Searcher {
            grid,
            algorithm,
            moves,
            engine,
            components,
            dijkstra,
            outdated,
            extra_work,
            looked_at,
        })
    }

    /// A cheapest path, or `None` if there is none. A wall or a point off the map has none.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
    /// let open = Grid::new(Size::new(9, 9), true);
    /// let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Diagonal)?;
    /// let corner = Point::new(0, 0);
    /// assert_eq!(searcher.find(corner, Point::new(8, 8)).unwrap().moves.len(), 8);
    /// assert_eq!(searcher.find(corner, corner).unwrap().moves, []);
    /// assert_eq!(searcher.find(corner, Point::new(9, 9)), None);
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    #[doc(alias("find_path", "shortest_path"))]
    pub fn find(&mut self, start: Point, goal: Point) -> Option<Path> {
        self.looked_at = 0;
        if !self.may_connect(start, goal) {
            return None;
        }
        if start == goal {
            return Some(Path { start, moves: Vec::new() });
        }
        let result = match self.extra_work {
            None => self.engine.find(&self.grid, start, goal),
            Some(work) => self.find_after_change(start, goal, work),
        };
        debug_assert!(result.moves.as_ref().is_none_or(|way| self.grid.leads(start, way, goal)));
        self.path(start, result)
    }

    fn find_after_change(&mut self, start: Point, goal: Point, mut work: usize) -> SearchResult {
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

    /// A path to whichever goal is cheapest to reach, or `None` if none can be reached.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, grid::Grid, path::Direction::Right};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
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
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid, path::Direction::Right};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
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
        if !self.engine.update(grid, cell) {
            self.engine = engines::unprepared(grid, self.moves);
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

    /// How many nodes the last query looked at.
    ///
    /// For `Bfs` and `Astar` a node is a cell. The other two skip most cells where they can: their
    /// nodes may be rooms, tiles, subgoals or hubs.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// # use gridquest::search::{Algorithm, Moves, Searcher};
    /// let open = Grid::new(Size::new(9, 9), true);
    /// let mut searcher = Searcher::new(&open, Algorithm::Bfs, Moves::Straight)?;
    /// searcher.find(Point::new(0, 0), Point::new(8, 8));
    /// assert_eq!(searcher.looked_at(), 81);
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    #[doc(alias("expanded", "visited"))]
    pub fn looked_at(&self) -> usize {
        self.looked_at
    }

    /// False if it takes no search to see that there is no path.
    fn may_connect(&self, a: Point, b: Point) -> bool {
        let grid = &self.grid;
        let are_passable = grid.is_passable(a) && grid.is_passable(b);
        are_passable && self.components.as_ref().is_none_or(|all| all.are_connected(grid, a, b))
    }

    fn path(&mut self, start: Point, result: SearchResult) -> Option<Path> {
        self.looked_at += result.looked_at;
        Some(Path { start, moves: result.moves? })
    }
}

fn check_size<T>(map: &Grid<T>) -> Result<(), SearchError> {
    match map.size().width.max(map.size().height) {
        ..=MAX_SIDE => Ok(()),
        _ => Err(SearchError::TooLarge(map.size())),
    }
}

impl Clone for Searcher {
    fn clone(&self) -> Searcher {
        let (grid, components) = (Arc::clone(&self.grid), self.components.clone());
        Searcher {
            engine: self.engine.clone_box(&grid),
            grid,
            components,
            dijkstra: None,
            outdated: self.outdated.clone(),
            ..*self
        }
    }
}

/// Shows the map's size, and which engine was chosen for it.
impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Searcher");
        fields.field("size", &self.grid.size).field("engine", &self.engine.kind());
        fields.finish_non_exhaustive()
    }
}
