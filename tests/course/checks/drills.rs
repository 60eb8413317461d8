//! The random inputs and the comparisons that the drills share.
//!
//! A drill has many tasks. Its strategies are boxed, so that they are compiled once with this
//! crate, and not for every verdict.

use std::fmt::Debug;
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Wrong, same, wrong};

/// Lists of numbers below 10.
pub fn numbers(lengths: Range<usize>) -> BoxedStrategy<Vec<usize>> {
    vec(0..10_usize, lengths).boxed()
}

/// Lists of pairs of numbers below 4.
pub fn pairs(lengths: Range<usize>) -> BoxedStrategy<Vec<(usize, usize)>> {
    vec((0..4_usize, 0..4_usize), lengths).boxed()
}

pub fn marks(alphabet: &str, lengths: Range<usize>) -> BoxedStrategy<Vec<char>> {
    vec(select(Vec::from_iter(alphabet.chars())), lengths).boxed()
}

pub fn texts(alphabet: &str, lengths: Range<usize>) -> BoxedStrategy<String> {
    marks(alphabet, lengths).prop_map(String::from_iter).boxed()
}

/// Lists of rows, each of one to three marks.
pub fn oceans(heights: Range<usize>) -> BoxedStrategy<Vec<Vec<char>>> {
    vec(marks("~@$", 1..4), heights).boxed()
}

pub fn words(
    choices: &'static [&'static str],
    lengths: Range<usize>,
) -> BoxedStrategy<Vec<&'static str>> {
    vec(select(choices), lengths).boxed()
}

/// Compares two values in their debug format. They must be of one type, so this holds a function to
/// its return type too.
pub fn equal<T: Debug>(expected: T, got: T) -> Result<(), Wrong> {
    same(format!("{expected:?}"), format!("{got:?}"))
}

/// The same for a variable that the call was to change.
pub fn leaves<T: Debug>(name: &str, expected: T, got: T) -> Result<(), Wrong> {
    same(format!("{name} is now {expected:?}"), format!("{name} is now {got:?}"))
}

/// Compares the address that a value had before a call with the one that it has afterwards.
pub fn not_copied<T>(what: &str, before: *const T, after: *const T) -> Result<(), Wrong> {
    if before == after { Ok(()) } else { wrong(format!("{what} itself"), "a copy of it") }
}
