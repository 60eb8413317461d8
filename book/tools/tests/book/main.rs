//! The tests of the book.

mod listing;
mod pages;
mod programs;
