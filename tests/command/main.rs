//! The `gridquest` command from the outside, apart from its workshop.

#![cfg(feature = "cli")]

#[path = "../common/command.rs"]
mod command;
mod helpers;

mod bench;
mod binary_sudoku;
mod contest_play;
mod contest_run;
mod mazes;
mod mud;
mod narrow;
mod quest;
mod seeds;
mod sonar;
mod submarines;
