//! The answers to the teasers at the end of each chapter. The book includes them from here.

// An answer uses only what its chapter has taught.
#![allow(clippy::manual_find, clippy::duplicate_mod)]

mod benchmark;
mod binary_sudoku;
mod dllist;
mod quest;
mod sonar;
mod submarines;
