//! Checks for chapter 8.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use gridquest::digits;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use support::boards::*;

use super::chapter::{self, Point};
use crate::check::*;

/// Text glued together from up to `most` of these pieces.
fn glued(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..=most).prop_map(|pieces| pieces.concat())
}

/// Any message will do, as long as there is one.
fn compare(expected: Option<Point>, got: Result<Point, String>) -> Result<(), Wrong> {
    let ok = |point| format!("Ok, with the point {}", cell(point));
    let got = match got {
        Ok(point) => ok(point),
        Err(message) if expected.is_none() && !message.trim().is_empty() => return Ok(()),
        Err(message) => format!("Err({message:?})"),
    };
    same(expected.map_or("Err, with a message".to_string(), ok), got)
}

/// All digits means one or more of 0 to 9.
pub fn check_all_digits(task: Task) {
    let examples = ["42", "007", "forty", "", "-1", "+1", "4 2", "²"].map(String::from);
    let random = glued(&["0", "5", "9", "99999999999", "x", " ", "/", ":", "٣"], 4);
    task.check(examples, random, |case, text| {
        case.show(format!("all_digits for the text {text:?}"));
        same(digits::all_digits(&text), chapter::all_digits(&text))
    });
}

/// A point is two numbers however they are kept apart.
pub fn check_read_point(task: Task) {
    let good = ["3 4", "3,4", "(3, 4)", "[3  4]"];
    let bad = ["", "3", "3 4 5", "-1 0", "+1 0", "² 1", "0 +1", "3 4 x"];
    let pieces = &["1 ", "23,", "07", " ", "(", ")", "x", "99999999999999999999"];
    let examples = good.into_iter().chain(bad).map(String::from);
    task.check(examples, glued(pieces, 5), |case, line| {
        case.show(format!("read_point for the line {line:?}"));
        let expected = digits::numbers(&line).map(|[x, y]| at(x, y));
        compare(expected.ok(), chapter::read_point(&line))
    });
}

/// A point must be on the board and not taken.
pub fn check_check_point(task: Task) {
    let examples = [at(2, 1), at(3, 1), at(1, 0)].map(|p| (p, sized(3, 2), vec![at(1, 0)]));
    let random = (points(4, 4), sizes(5, 5), vec(points(4, 4), 0..6));
    task.check(examples, random, |case, (point, size, mut taken)| {
        taken.retain(|&old| board(size).contains(cell(old)));
        let mut marks: Vec<_> = taken.iter().map(|&old| (old, 'X')).collect();
        marks.push((point, '@'));
        case.show(format!(
            "check_point for {} (@) on a board of {}, with {} taken\n{}",
            cell(point),
            board(size),
            list(&taken),
            picture(size, &marks)
        ));
        let free = board(size).contains(cell(point)) && !taken.contains(&point);
        compare(free.then_some(point), chapter::check_point(point, size, &taken))
    });
}
