//! The contest: two squirrels race for nuts, among ferrets and flying stones.
//!
//! An [`Arena`] is how a match starts, and a [`Game`] plays it by the [`rules`]. Each turn a
//! [`Bot`] looks at a [`View`] and gives an [`Order`], and the game reports each [`Event`].
//! [`play_match`] does that to the end, and [`Standings`] add up the results. A bot
//! that is another program speaks the [`protocol`], and a [`Replay`] keeps a match in a file. A
//! person plays in a [`Practice`], and watches a match in a [`Viewer`].
//!
//! ```
//! use gridquest::contest::bots::{Greedy, Idle};
//! use gridquest::contest::{Arena, Outcome, play_match};
//! use gridquest::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let arena = Arena::draw(&mut Xoshiro256PlusPlus::seed_from_u64(7));
//! let game = play_match(&arena, [&mut Greedy, &mut Idle]);
//! assert_eq!(game.outcome(0), Some(Outcome::Win));
//! ```
//!
//! A squirrel is named by its `side`, which is 0 or 1. A match depends only on its arena and the
//! orders given.

// The rules.
mod arena;
mod event;
mod game;
mod generator;
mod order;
pub mod rules;
mod turn;
mod view;

// Bots, and matches between them.
mod bot;
pub mod bots;
mod standings;

// Text and files.
#[cfg(feature = "config")]
mod config;
mod lines;
pub mod protocol;
mod replay;

// The front ends.
mod animation;
mod console;
mod danger;
mod messages;
mod practice;
mod viewer;
mod window;

pub use arena::Arena;
pub use bot::Bot;
pub use bots::play_match;
pub use event::Event;
pub use game::{Game, Outcome};
pub use order::{Order, ParseOrderError};
pub use practice::Practice;
pub use replay::Replay;
pub use standings::{Standing, Standings};
pub use view::{Squirrel, Stone, View};
pub use viewer::Viewer;
