//! 3-D Submarines: two hidden fleets, each in the deep sea, at sea level and in the air.
//!
//! Set the size of the board and the number of each piece, and start:
//!
//! ```no_run
//! use gridquest::submarines::Settings;
//!
//! Settings::new(8, 8).submarines(3).destroyers(1).jets(2).start()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! That is all that most programs need. There are two ways to add to the game: describe a new
//! [`Piece`], or write a new [`Player`].
//!
//! Underneath, a [`Game`] is two [`Board`]s and a turn. A board holds one fleet, and answers each
//! shot with a [`Signal`]. Its [`Chart`] holds the signals so far, and is all that the enemy sees.

#![doc(alias = "battleship")]

// The rules.
mod board;
mod cell;
mod error;
mod game;
mod piece;
mod placement;
mod settings;
mod shape;
mod view;

// Who plays.
mod bot;
mod person;
mod player;

// The front end.
mod console;
mod text;

pub use board::Board;
pub use bot::Computer;
pub use cell::{Cell, Layer, ShotError};
pub use error::SetupError;
pub use game::{Game, Side};
pub use person::Person;
pub use piece::{Dies, Lie, Piece};
pub use player::Player;
pub use settings::Settings;
pub use view::{Chart, Signal};
