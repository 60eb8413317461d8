//! A stand-in for chapter 3 or a later one of its part, with the names of format 1 added.

#[path = "today.rs"]
mod today;

pub use today::{GameRng as Dice, new_rng as new_dice, *};
