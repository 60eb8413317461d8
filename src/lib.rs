//! Learn Rust by building grid games.
//!
//! This crate goes with the book *Grid Games in Rust*. In each chapter you write one lesson in
//! the plainest Rust. Here is the general version of the same lesson, for any size and with real
//! errors, and the finished game.
//!
//! | lesson | module | chapters |
//! |---|---|---|
//! | points and sizes | [`coordinates`] | 1 |
//! | lists, and lists of lists | [`lists`] | 2, 3, 16 |
//! | a grid of anything, with rulers | [`grid`] | 4, 11 |
//! | Chebyshev, Euclidean and Manhattan distance | [`distance`] | 6, 26 |
//! | reading typed numbers | [`digits`] | 8 |
//! | a doubly linked list | [`dllist`] | 19, 20 |
//! | moves and paths | [`path`] | 21 |
//! | breadth-first search | [`bfs`] | 22, 23, 25 |
//!
//! | game | module | chapters |
//! |---|---|---|
//! | Sonar Treasure Hunt, and its bot | [`sonar`] | 1 to 12 |
//! | 3-D Submarines, its pieces and its players | [`submarines`] | 13 to 15 |
//! | Binary Sudoku, its solver and its generator | [`binary_sudoku`] | 16 to 18 |
//! | the quest, and its pathfinder | [`quest`] | 19 to 27 |
//! | the contest, its bots and its protocol | [`contest`] | 28 to 32 |
//!
//! [`search`] has the fast pathfinders, which chapter 27 races against the reader's own.
//!
//! Games meet their players through the [`console`] and the [`window`], and read with [`files`].
//!
//! The rules of a game never print, never read and never make their own randomness. They take a
//! random number generator and return values, so a test, a bot and the [`console`] all drive the
//! same code. The generator comes from [`rand`], which is re-exported, so a program needs no other
//! dependency:
//!
//! ```
//! use gridquest::coordinates::Point;
//! use gridquest::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//! use gridquest::sonar::{Chests, Game, Reading, Settings, Status};
//!
//! let chests = Chests::At(vec![Point::new(3, 4)]);
//! let settings = Settings { chests, ..Settings::default() };
//! let mut game = Game::new(&settings, &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
//!
//! assert_eq!(game.drop_device(Point::new(0, 0))?, Reading::Distance(5));
//! assert_eq!(game.drop_device(Point::new(3, 4))?, Reading::Found);
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! All three are on by default. With none, every game still plays in the console.
//!
//! | feature | gives |
//! |---|---|
//! | `window` | real windows |
//! | `config` | reading the quest's `config.json`, and pictures |
//! | `cli` | the `gridquest` command, and with it `config` |

#![warn(missing_docs)]

/// The version of `rand` whose traits this crate's functions take.
pub use rand;

// The lessons.
#[doc(alias = "breadth_first_search")]
pub mod bfs;
pub mod coordinates;
pub mod digits;
pub mod distance;
pub mod dllist;
pub mod grid;
pub mod lists;
pub mod path;

// The fast pathfinders.
#[doc(alias = "pathfinding")]
pub mod search;

// Helpers that the other modules share.
mod bitmap;
mod wording;

// The world outside.
pub mod console;
pub mod files;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod page;
pub mod window;

// The games.
pub mod binary_sudoku;
pub mod contest;
pub mod quest;
pub mod sonar;
pub mod submarines;

#[doc(hidden)]
pub mod course;
