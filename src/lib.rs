//! Learn Rust by building grid games.
//!
//! This crate goes with the book *Grid Games in Rust*. In each chapter you write one lesson in
//! the plainest Rust. Here is the general version of the same lesson, for any size and with real
//! errors, and the finished game.
//!
//! | lesson | module | chapters |
//! |---|---|---|
//! | points and sizes | [`coordinates`] | 1 |
//! | lists, and lists of lists | [`lists`] | 2, 3 |
//! | a grid of anything, with rulers | [`grid`] | 4, 11 |
//! | three ways to measure | [`distance`] | 6 |
//! | reading typed numbers | [`digits`] | 8 |
//! | Sonar Treasure Hunt and its bot | [`sonar`] | 5, 7, 9, 10, 12 |
//! | 3-D Submarines, its pieces and its players | [`submarines`] | 13, 14, 15 |
//! | Binary Sudoku, its solver and its generator | [`binary_sudoku`] | 16, 17 |
//! | frames and pictures | [`window`] | 18, 24 |
//! | a list linked both ways | [`dllist`] | 19, 20 |
//!
//! The rules of a game never print, never read and never make their own randomness. They take a
//! generator and return values, so a test, a bot and the [`console`] all drive the same code:
//!
//! ```
//! use gridquest::coordinates::Point;
//! use gridquest::sonar::{Chests, Game, Reading, Settings, Status};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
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

#![warn(missing_docs)]

pub mod coordinates;
pub mod digits;
pub mod distance;
pub mod dllist;
pub mod grid;
pub mod lists;
pub mod path;

pub mod console;
pub mod files;
#[cfg(target_family = "wasm")]
mod page;
pub mod window;

pub mod binary_sudoku;
pub mod sonar;
pub mod submarines;
