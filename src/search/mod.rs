//! Fast searches for a shortest path, behind one small interface.
//!
//! The map is a [`Grid`](crate::grid::Grid) of `bool`, true where it is open. Make a [`Searcher`]
//! for it once, and ask it for as many paths as you like:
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
//!
//! | to | use |
//! |---|---|
//! | ask once, with no set-up | [`find`] |
//! | search ground that costs more | [`Searcher::with_costs`] |
//! | open a door, or build a wall | [`Searcher::set_open`] |
//! | go to the nearest of several goals | [`Searcher::nearest`] |
//! | get close to a goal that cannot be reached | [`Searcher::towards`] |
//! | send many walkers to one place | [`Searcher::distances`] |
//! | read benchmark files, or generate maps | [`movingai`], [`Terrain`] |

// What a user sees.
mod distances;
pub mod movingai;
mod one_query;
mod options;
pub mod race;
mod searcher;
mod terrain;

// The engines. `engines` says which of them serves which map.
mod bfs;
mod cell_search;
mod engines;
mod hadlock;
mod rooms;
mod subgoals;
mod tiles;

// What the engines share.
mod astar;
mod bucket_queue;
mod cell_graph;
mod components;
mod landmarks;
mod metric;
mod padded_grid;
mod path_builder;

pub use distances::Distances;
pub use one_query::find;
pub use options::{Algorithm, MAX_SIDE, Moves, SearchError};
pub use searcher::Searcher;
pub use terrain::{Terrain, random_queries};

use crate::coordinates::Point;
use crate::path::Direction;
use engines::Kind;
use padded_grid::PaddedGrid;

/// One search algorithm for one map, with the buffers that it reuses for every query.
trait Engine: Send + Sync {
    /// The moves of a cheapest path between two different passable cells.
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult;

    /// Follows a change to one cell. Only an engine whose [`Kind`] can is asked to.
    fn update(&mut self, _grid: &PaddedGrid, _cell: Point) {
        unreachable!("{:?} cannot follow changes", self.kind())
    }

    fn kind(&self) -> Kind;

    /// A search of the same map, which shares the preprocessed data and has its own buffers.
    fn clone_box(&self, grid: &PaddedGrid) -> Box<dyn Engine>;
}

/// What a search found, and how much work that took.
struct SearchResult {
    moves: Option<Vec<Direction>>,
    looked_at: usize,
}
