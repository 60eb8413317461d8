//! Fast searches for a shortest path, behind one small interface.
//!
//! The map is a [`Grid`] of `bool`, true where it is open. Make a [`Searcher`] for it once, and
//! ask it for as many paths as you like:
//!
//! ```
//! use gridquest::coordinates::{Point, Size};
//! use gridquest::grid::Grid;
//! use gridquest::search::{Algorithm, Moves, Searcher};
//!
//! // A wall down the middle, with a door at the bottom.
//! let open = Grid::from_fn(Size::new(5, 4), |cell| cell.x != 2 || cell.y == 3);
//! let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Straight)?;
//!
//! let path = searcher.find(Point::new(0, 0), Point::new(4, 0)).expect("there is a door");
//! assert_eq!(path.moves.len(), 10);
//! assert_eq!(searcher.find(Point::new(0, 0), Point::new(2, 0)), None);
//! # Ok::<(), gridquest::search::SearchError>(())
//! ```
//!
//! Every [`Algorithm`] gives a shortest path. Where there are several, each may pick another.
//! [`movingai`] reads the standard benchmark files, and [`Terrain`] generates maps.

mod astar;
mod bfs;
mod components;
mod diagonal;
mod engines;
mod jump_points;
mod landmarks;
pub mod movingai;
mod options;
mod padded_grid;
mod rooms;
mod terrain;
mod tiles;

use std::fmt;
use std::sync::Arc;

pub use options::{Algorithm, MAX_SIDE, Moves, SearchError};
pub use terrain::{Terrain, random_queries};

use crate::coordinates::Point;
use crate::grid::Grid;
use crate::path::{Direction, Path};
use padded_grid::PaddedGrid;

/// Finds shortest paths on one map.
///
/// It keeps its own copy of the walls, so it cannot go stale: when the walls change, make a new
/// one. A clone shares all that was prepared, and has its own buffers. So give each thread a
/// clone:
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
    engine: Box<dyn Engine>,
    looked_at: usize,
}

/// One search algorithm, with the buffers that it reuses for every query.
trait Engine: Send + Sync {
    /// The moves of a shortest path between two different passable cells.
    fn find(&mut self, start: Point, goal: Point) -> SearchResult;

    /// A search of the same map, which shares the preprocessed data and has its own buffers.
    fn clone_box(&self) -> Box<dyn Engine>;
}

/// What a search found, and how much work that took.
struct SearchResult {
    moves: Option<Vec<Direction>>,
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
        if !algorithm.supports(moves) {
            return Err(SearchError::NoDiagonals(algorithm));
        }
        if open.size().width.max(open.size().height) > MAX_SIDE {
            return Err(SearchError::TooLarge(open.size()));
        }
        let grid = Arc::new(PaddedGrid::new(open));
        let engine = engines::choose(open, &grid, algorithm, moves);
        Ok(Searcher { grid, engine, looked_at: 0 })
    }

    /// A shortest path, or `None` if there is none. A wall or a point off the map has none.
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
        if !self.grid.is_passable(start) || !self.grid.is_passable(goal) {
            return None;
        }
        if start == goal {
            return Some(Path { start, moves: Vec::new() });
        }
        let result = self.engine.find(start, goal);
        self.looked_at = result.looked_at;
        Some(Path { start, moves: result.moves? })
    }

    /// How many nodes the last [`find`](Searcher::find) looked at.
    ///
    /// For `Bfs` and `Astar` a node is a cell. The other two skip most cells: their nodes are
    /// rooms, tiles or jump points.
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
}

impl Clone for Searcher {
    fn clone(&self) -> Searcher {
        Searcher { grid: Arc::clone(&self.grid), engine: self.engine.clone_box(), ..*self }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Searcher").field("size", &self.grid.size).finish_non_exhaustive()
    }
}
