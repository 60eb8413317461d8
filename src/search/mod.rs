//! Fast searches for a shortest path, behind one small interface.
//!
//! The ground is a [`Grid`] of `bool`, true where it is open. Make a [`Searcher`] for it once, and
//! ask it for as many paths as you like:
//!
//! ```
//! use gridquest::coordinates::{Point, Size};
//! use gridquest::grid::Grid;
//! use gridquest::search::{Algorithm, Moves, Searcher};
//!
//! // A wall down the middle, with a gap at the bottom.
//! let open = Grid::from_fn(Size::new(5, 4), |cell| cell.x != 2 || cell.y == 3);
//! let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Straight)?;
//!
//! let path = searcher.find(Point::new(0, 0), Point::new(4, 0)).expect("there is a gap");
//! assert_eq!(path.moves.len(), 10);
//! assert_eq!(searcher.find(Point::new(0, 0), Point::new(2, 0)), None);
//! # Ok::<(), gridquest::search::SearchError>(())
//! ```
//!
//! Every [`Algorithm`] gives a shortest path. Where there are several, each may pick another.
//! [`movingai`] reads the standard benchmark files, and [`Terrain`] makes maps to order.

mod astar;
mod bfs;
mod choices;
mod diagonal;
mod engines;
mod flat;
mod islands;
mod jumps;
mod landmarks;
pub mod movingai;
mod rooms;
mod terrain;
mod tiles;

use std::fmt;
use std::sync::Arc;

pub use choices::{Algorithm, MAX_SIDE, Moves, SearchError};
pub use terrain::{Terrain, random_queries};

use crate::coordinates::Point;
use crate::grid::Grid;
use crate::path::{Direction, Path};
use flat::Flat;

/// Finds shortest paths on one map.
///
/// It keeps its own copy of the walls, so it cannot go stale: when the walls change, make a new
/// one. A clone shares all that was prepared, and has its own room to work in. So give each thread
/// a clone:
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
pub struct Searcher {
    ground: Arc<Flat>,
    engine: Box<dyn Engine>,
    looked_at: usize,
}

/// One way to search, with the buffers that it uses again for every query.
trait Engine: Send + Sync {
    /// The moves of a shortest path between two open cells that are not the same.
    fn find(&mut self, start: Point, goal: Point) -> Answer;

    /// Another of its kind for the same map.
    fn share(&self) -> Box<dyn Engine>;
}

/// What a search found, and how much work that took.
struct Answer {
    moves: Option<Vec<Direction>>,
    looked_at: usize,
}

impl Searcher {
    /// Gets ready to search this ground, which is true where it is open.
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
        let ground = Arc::new(Flat::new(open));
        let engine = engines::choose(open, &ground, algorithm, moves);
        Ok(Searcher { ground, engine, looked_at: 0 })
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
    pub fn find(&mut self, start: Point, goal: Point) -> Option<Path> {
        self.looked_at = 0;
        if !self.ground.is_open(start) || !self.ground.is_open(goal) {
            return None;
        }
        if start == goal {
            return Some(Path { start, moves: Vec::new() });
        }
        let answer = self.engine.find(start, goal);
        self.looked_at = answer.looked_at;
        Some(Path { start, moves: answer.moves? })
    }

    /// How many places the last [`find`](Searcher::find) looked at.
    ///
    /// For `Bfs` and `Astar` a place is a cell. The other two leap over most cells, and count
    /// only the places where they land.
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
    pub fn looked_at(&self) -> usize {
        self.looked_at
    }
}

impl Clone for Searcher {
    fn clone(&self) -> Searcher {
        Searcher { ground: Arc::clone(&self.ground), engine: self.engine.share(), ..*self }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Searcher").field("size", &self.ground.size).finish_non_exhaustive()
    }
}
