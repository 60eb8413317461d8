//! The tests of the book.

mod lab_answers;
mod listing;
mod pages;
mod plans;
mod programs;
mod search;
mod solutions;
