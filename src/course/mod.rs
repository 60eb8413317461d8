//! The formats of the course's own files, for the command, the book and the tests.
//!
//! This is no part of the library's interface, and may change in any release.

#![allow(missing_docs)]

pub mod edits;
pub mod tasks;
