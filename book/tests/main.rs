//! The tests of the book.

mod batch;
mod lab_answers;
mod listing;
mod pages;
mod plans;
mod programs;
mod quizzes;
mod search;
mod solutions;
mod steps;
