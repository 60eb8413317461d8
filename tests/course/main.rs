//! The tests of every chapter. Each has a folder here, which `build.rs` finds.
//!
//! What is in a folder named `workshop` is copied into a learner's workshop. Nothing else is.

// Each chapter brings its own copy of the ones before it, and a teaser's answer uses only what its
// chapter has taught.
#![allow(clippy::duplicate_mod, clippy::manual_find)]

#[path = "workshop/check.rs"]
pub mod check;
mod script;

include!(concat!(env!("OUT_DIR"), "/modules.rs"));
