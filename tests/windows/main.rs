//! The games in real windows. These need Xvfb and xdotool:
//! `cargo test --test windows -- --ignored`

#![cfg(all(feature = "cli", feature = "window"))]

#[allow(dead_code)]
#[path = "../common/command.rs"]
mod command;
mod screen;

mod binary_sudoku;
mod contest;
#[cfg(target_os = "linux")]
mod fallback;
mod quest;
