//! The quest: a squirrel, a nut and only so much fuel.
//!
//! A [`Level`] is a [`Map`] with a start and a nut. A [`Game`] holds the rules, and [`play`] and
//! [`play_in_window`] let someone play it. The [`Pathfinder`] finds a shortest path, and on a
//! [`Stage`] you can watch any search look for it.
//!
//! ```
//! use gridquest::coordinates::Point;
//! use gridquest::path::Direction::{Down, Right, Up};
//! use gridquest::quest::{Game, Level, Map, Status, Tiles};
//!
//! let map = Map::parse("GBG\nGGG", &Tiles::default())?;
//! let (start, nut) = (Point::new(0, 0), Point::new(2, 0));
//! let mut game = Game::new(vec![Level { id: "tiny".into(), map, start, nut, fuel: 4 }])?;
//!
//! assert_eq!(game.way()?.moves, [Down, Right, Right, Up]);
//! for direction in [Down, Right, Right, Up] {
//!     game.walk(direction);
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The rules, and reading levels.
#[cfg(feature = "config")]
pub(crate) mod config;
mod game;
mod level;
mod map;
mod pathfinder;
mod tiles;

// The front ends. Those of the contest draw with them too.
pub(crate) mod art;
pub(crate) mod console;
mod messages;
mod solution;
mod stage;
pub(crate) mod text;
pub(crate) mod window;

pub use art::Sprite;
pub use console::play;
pub use game::{Game, GameError, Status};
pub use level::Level;
pub use map::Map;
pub use pathfinder::{NoPath, Pathfinder};
pub use solution::Solution;
pub use stage::{Stage, Step};
pub use tiles::Tiles;
pub use window::{Screen, play_in_window};
