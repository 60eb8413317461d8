//! The tests of the book.

mod lab_answers;
mod listing;
mod pages;
mod programs;
mod solutions;
