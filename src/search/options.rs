//! A searcher's options, its limits and its errors.

use std::error::Error;
use std::fmt;

use crate::coordinates::{Point, Size};
use crate::path::Direction;

/// The most columns, and the most rows, that a map may have.
///
/// ```
/// assert_eq!(gridquest::search::MAX_SIDE, 4096);
/// ```
pub const MAX_SIDE: usize = 4096;

/// A search algorithm. They are listed from the least set-up to the most.
///
/// ```
/// use gridquest::search::{Algorithm, Moves};
///
/// assert_eq!(Algorithm::ALL.map(Algorithm::name), ["bfs", "astar", "fast", "prepared"]);
/// assert_eq!(Algorithm::default().to_string(), "fast");
/// assert!(Algorithm::Fast.supports(Moves::Diagonal));
/// assert!(!Algorithm::Bfs.supports(Moves::Diagonal));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search. Its path is the one that [`bfs`](crate::bfs) finds.
    #[doc(alias = "breadth_first_search")]
    Bfs,
    /// A*, which tries first the cells that lead towards the goal.
    #[doc(alias("a_star", "hadlock"))]
    Astar,
    /// The quickest whose set-up takes only a few passes over the map.
    #[default]
    #[doc(alias("jps", "jump_point_search", "subgoal_graph"))]
    Fast,
    /// The quickest after some preprocessing, for many queries on one map.
    #[doc(alias("alt", "landmarks", "hub_labels"))]
    Prepared,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Algorithm; 4] =
        [Algorithm::Bfs, Algorithm::Astar, Algorithm::Fast, Algorithm::Prepared];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Algorithm::Bfs => "bfs",
            Algorithm::Astar => "astar",
            Algorithm::Fast => "fast",
            Algorithm::Prepared => "prepared",
        }
    }

    /// Can it search with these moves? `Bfs` needs every move to cost the same.
    pub const fn supports(self, moves: Moves) -> bool {
        matches!(moves, Moves::Straight) || !matches!(self, Algorithm::Bfs)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The moves that a path may make.
///
/// ```
/// use gridquest::search::Moves;
///
/// assert_eq!(Moves::default(), Moves::Straight);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[doc(alias("connectivity", "neighbourhood", "neighborhood"))]
pub enum Moves {
    /// Right, left, down and up.
    #[default]
    #[doc(alias("four_connected", "von_neumann", "cardinal"))]
    Straight,
    /// Diagonal moves too, which cost √2. Both cells beside such a move must be open.
    #[doc(alias("eight_connected", "moore", "octile"))]
    Diagonal,
}

impl Moves {
    pub(super) fn directions(self) -> &'static [Direction] {
        match self {
            Moves::Straight => &Direction::STRAIGHT,
            Moves::Diagonal => &Direction::ALL,
        }
    }

    /// Can a walker go from an open cell to this neighbour? A diagonal move may cut no corner.
    pub(crate) fn can_step(self, from: Point, to: Point, is_open: impl Fn(Point) -> bool) -> bool {
        let is_straight = from.x == to.x || from.y == to.y;
        let sides = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
        is_open(to) && (is_straight || (self == Moves::Diagonal && sides.into_iter().all(is_open)))
    }
}

/// Why a searcher cannot be made.
///
/// ```
/// use gridquest::search::{Algorithm, SearchError};
///
/// let error = SearchError::NoDiagonals(Algorithm::Bfs);
/// assert_eq!(error.to_string(), "bfs cannot move diagonally: use astar, fast or prepared");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// This algorithm makes straight moves only.
    NoDiagonals(Algorithm),
    /// A side is longer than [`MAX_SIDE`].
    TooLarge(Size),
    /// This algorithm needs all open cells to cost the same.
    UnequalCosts(Algorithm),
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SearchError::NoDiagonals(algorithm) => {
                write!(f, "{algorithm} cannot move diagonally: use astar, fast or prepared")
            }
            SearchError::UnequalCosts(algorithm) => write!(
                f,
                "{algorithm} counts moves, and the cells of this map differ in cost: \
                 use astar, fast or prepared"
            ),
            SearchError::TooLarge(size) => {
                write!(f, "the map is {size}, but a side may have at most {MAX_SIDE} cells")
            }
        }
    }
}

impl Error for SearchError {}
