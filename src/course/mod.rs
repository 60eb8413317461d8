//! The formats of the course's own files, for the command, the book and the tests.
//! An error starts with the number of its line.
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

/// The chapter and the title in a first line such as `//! Chapter 6: Distance`.
pub fn heading(file: &str) -> Option<(usize, &str)> {
    let (start, title) = file.lines().next()?.split_once(": ")?;
    Some((start.rsplit(' ').next()?.parse().ok()?, title.trim()))
}

/// The runs of lines that are not blank, each with the number of its first line.
pub fn paragraphs(file: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut all, mut start, mut end) = (Vec::new(), None, 0);
    for (number, line) in (1..).zip(file.split_inclusive('\n').chain([""])) {
        if !line.trim().is_empty() {
            start.get_or_insert((number, end));
        } else if let Some((first, start)) = start.take() {
            all.push((first, file[start..end].trim_end_matches('\n')));
        }
        end += line.len();
    }
    all.into_iter()
}
