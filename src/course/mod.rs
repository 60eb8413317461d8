//! The formats of the course's own files, for the command, the book and the tests.
//!
//! This is no part of the library's interface, and may change in any release.

#![allow(missing_docs)]

pub mod challenge;
pub mod edits;
pub mod lab;
pub mod project;

/// One thing for the learner to do, which earns its points by itself.
#[derive(Debug, Clone)]
pub struct Task {
    pub name: String,
    pub points: u32,
    pub instruction: String,
    pub work: Work,
}

/// What a task asks of the learner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    /// Write new code.
    Write,
    /// Make given code compile.
    Fix,
    /// Find the bug in given code.
    Debug,
    /// Write tests for a given function.
    Test,
}

/// The number in "3 points".
fn points(text: &str) -> Option<u32> {
    text.split(' ').next()?.parse().ok()
}

/// What follows the colon in a first line such as `//! Chapter 6: Distance`.
pub fn title(file: &str) -> &str {
    let first_line = file.lines().next().unwrap_or_default();
    first_line.split_once(": ").map_or("", |(_, title)| title)
}
