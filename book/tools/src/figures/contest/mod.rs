//! Figures about the contest.

pub mod arena;
pub mod bots;
