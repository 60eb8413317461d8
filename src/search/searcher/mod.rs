//! The one type behind which all the engines stand.

mod changes;
mod goals;
mod outdated;

use std::fmt;
use std::sync::Arc;

use super::cell_search::CellSearch;
use super::components::Components;
use super::engines::{self, Engine};
use super::padded_grid::PaddedGrid;
use super::{Algorithm, Moves, SearchError, SearchResult};
use crate::coordinates::Point;
use crate::grid::Grid;
use crate::path::Path;
use outdated::Outdated;

/// Finds cheapest paths on one map. Where all open cells cost the same, those are the shortest.
///
/// It keeps its own copy of the map, which [`set_open`](Searcher::set_open) and
/// [`set_cost`](Searcher::set_cost) change. A clone shares all that was prepared, has its own
/// buffers, and keeps the map that it had. So give each thread a clone:
///
/// ```
/// # use gridquest::{coordinates::{Point, Size}, grid::Grid, search::*};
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
#[derive(Clone)]
#[doc(alias = "pathfinder")]
pub struct Searcher {
    grid: Arc<PaddedGrid>,
    algorithm: Algorithm,
    moves: Moves,
    engine: Engine,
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
    /// # use gridquest::{coordinates::Size, grid::Grid, search::*};
    /// let open = Grid::new(Size::new(9, 9), true);
    /// assert!(Searcher::new(&open, Algorithm::Astar, Moves::Diagonal).is_ok());
    /// assert!(Searcher::new(&open, Algorithm::Bfs, Moves::Diagonal).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// The algorithm must [support](Algorithm::supports) the moves, and no side may be longer than
    /// [`MAX_SIDE`](super::MAX_SIDE).
    pub fn new(open: &Grid<bool>, algorithm: Algorithm, moves: Moves) -> Result<Self, SearchError> {
        Searcher::set_up(PaddedGrid::from_open(open)?, algorithm, moves)
    }

    /// Gets ready to search a map that has the cost of entering each cell, and 0 for a wall.
    /// A diagonal move costs √2 times as much, and the start is free.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, grid::Grid, search::*};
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
        Searcher::set_up(PaddedGrid::from_costs(costs)?, algorithm, moves)
    }

    fn set_up(grid: PaddedGrid, algorithm: Algorithm, moves: Moves) -> Result<Self, SearchError> {
        if !algorithm.supports(moves) {
            return Err(SearchError::NoDiagonals(algorithm));
        } else if algorithm == Algorithm::Bfs && !grid.is_uniform() {
            return Err(SearchError::UnequalCosts(algorithm));
        }
        let (engine, components) = engines::choose(&grid, algorithm, moves);
        Ok(Searcher {
            grid: Arc::new(grid),
            algorithm,
            moves,
            engine,
            components,
            dijkstra: None,
            outdated: None,
            extra_work: None,
            looked_at: 0,
        })
    }

    /// A cheapest path, or `None` if there is none. A wall or a point off the map has none.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid, search::*};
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
            Some(_) => self.find_after_change(start, goal),
        };
        self.path(start, result)
    }

    /// How many nodes the last query looked at.
    ///
    /// For `Bfs` and `Astar` a node is a cell. The other two skip most cells where they can: their
    /// nodes may be rooms, tiles, subgoals or hubs.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid, search::*};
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

    /// Which of the [engines](super#how-it-works) serves the map now. That may differ between
    /// versions. The [module](super) has an example.
    pub fn engine_name(&self) -> &'static str {
        self.engine.name_and_node_cost().0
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

/// Shows the map's size, and which engine was chosen for it.
impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Searcher");
        fields.field("size", &self.grid.size).field("engine", &self.engine_name());
        fields.finish_non_exhaustive()
    }
}
