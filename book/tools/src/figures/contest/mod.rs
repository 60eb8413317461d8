//! Figures about the contest.

pub mod arena;
