//! The tests of every chapter. Each has a folder here, which `build.rs` finds.
//!
//! What is in `checks`, and in each folder named `tasks`, is built into the command.

// Each chapter brings its own copy of the ones before it, and a teaser's answer uses only what its
// chapter has taught.
#![allow(clippy::duplicate_mod, clippy::manual_find)]

#[path = "checks/check.rs"]
pub mod check;
mod script;
mod task_examples;

include!(concat!(env!("OUT_DIR"), "/modules.rs"));
