//! Sonar Treasure Hunt: find the sunken chests by listening for them.
//!
//! [`Settings`] describe a game, and [`Game`] holds its rules and its secret. A [`View`] is all
//! that a player may know, and it is all that the [`bot`] is given. [`play`] runs a game in
//! the console.
//!
//! ```
//! use gridquest::sonar::{Game, Settings, Status, bot};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
//! let mut game = Game::new(&Settings::default(), &mut rng)?;
//! while let Some(cell) = bot::choose(game.view(), &mut rng) {
//!     game.drop_device(cell)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The rules.
mod game;
mod settings;
mod view;

// Reasoning from the readings.
pub mod bot;
mod clues;

// The front end.
mod console;
mod instructions;
mod text;

pub use console::play;
pub use game::{Game, MoveError};
pub use instructions::show_instructions;
pub use settings::{Assist, Chests, Rules, Settings, SettingsError};
pub use view::{Device, Reading, Status, View};
