//! A bot for the contest. Give its brain each line, and it answers `go` with an order.
//!
//! ```
//! use nutcracker::Brain;
//!
//! let mut brain = Brain::default();
//! for text in ["GGG", "you 0 0 100 0", "nut 2 0"] {
//!     assert_eq!(brain.hear(text.parse().unwrap()), None);
//! }
//! assert_eq!(brain.hear("go".parse().unwrap()), Some("right"));
//! ```

mod brain;
pub mod protocol;

pub use brain::Brain;
