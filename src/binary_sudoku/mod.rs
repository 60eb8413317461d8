//! Binary Sudoku: fill a square with two symbols, under three rules.
//!
//! Each [`Line`] of a [`Board`] holds as many 1s as 0s, and never three alike together. No two rows
//! are the same, nor two columns. [`Board::check`] says which rule is [`Broken`], and where.
//!
//! [`deduce`] finds one step and its reason, [`solve`] and [`count`] search, and [`generate`] makes
//! puzzles. A [`Game`] is a puzzle being played, by [`play`] or by [`play_in_window`].
//!
//! ```
//! use gridquest::binary_sudoku::{Game, Hint, Level, Side, generate};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
//! let mut game = Game::new(generate(Side::new(8)?, Level::Hard, &mut rng))?;
//! while let Some(Hint::Step(step)) = game.hint() {
//!     game.put(step.cell, Some(step.symbol))?;
//! }
//! assert!(game.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![doc(alias("binairo", "takuzu"))]

// The rules.
mod board;
mod game;
mod rules;
mod settings;

// Reasoning.
mod deduction;
mod generator;
mod hint;
mod solver;

// Reading and writing puzzles.
mod file;
mod id;
mod spelling;

// The front ends.
mod console;
mod text;
mod window;

pub use board::{Board, Line, Symbol};
pub use console::play;
pub use deduction::{Deduction, Reason, deduce};
pub use file::PuzzleFile;
pub use game::{Game, MoveError, NoSolution};
pub use generator::{full_board, generate};
pub use hint::Hint;
pub use id::Id;
pub use rules::Broken;
pub use settings::{Level, Side, SideError};
pub use solver::{Solutions, count, count_while, solve};
pub use spelling::Spelling;
pub use window::{Screen, play_in_window};
