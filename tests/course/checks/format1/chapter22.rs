//! A stand-in for chapter 22 or a later one of its part, with the names of format 1 added.

#[path = "today.rs"]
mod today;

pub use std::collections::VecDeque;

pub use today::{GameRng as Dice, *};
