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
//! assert_eq!(searcher.engine_name(), "rooms");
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
//!
//! # How it works
//!
//! A searcher picks an *engine* to suit its map. Each has a file in `src/search`, which opens with
//! the idea, a diagram, and the reason why its paths are cheapest.
//!
//! | costs and moves | `astar` | `fast` | `prepared` | [`find`], or after a change |
//! |---|---|---|---|---|
//! | equal, straight | Hadlock | rooms, or else tiles | room labels | tiles |
//! | equal, diagonal | cells | subgoals, or else cells | hub labels | jump points |
//! | unequal, straight | Hadlock | Hadlock | cells with landmarks | Hadlock |
//! | unequal, diagonal | cells | cells | cells with landmarks | cells |
//!
//! Some spend less on each cell. *Hadlock* is A\* with no heap. *Tiles* and *jump points* keep a
//! cell in one bit, to handle 64 at once. The others preprocess the map into a far smaller graph,
//! of rectangular *rooms* or of *subgoals* at the corners of walls, unless the walls are too many.
//! *Landmarks* give A\* a heuristic that knows about walls. With *labels*, a query only looks its
//! path up. Where they do not fit, `prepared` is `fast`, with landmarks if those help.

// What a user sees.
mod distances;
pub mod movingai;
mod one_query;
mod options;
pub mod race;
mod searcher;
mod terrain;

// The engines, and the choice between them.
mod bfs;
mod cell_search;
mod engines;
mod hadlock;
mod jump_points;
mod rooms;
mod subgoals;
mod tiles;

// What the engines share.
mod astar;
mod bit_grid;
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

use crate::path::Direction;

/// What a search found, and how much work that took.
struct SearchResult {
    moves: Option<Vec<Direction>>,
    looked_at: usize,
}
