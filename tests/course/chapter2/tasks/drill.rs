//! Checks for drill 2.

use gridquest::coordinates::Point;

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod refill {
    use super::*;

    // Wanted: a function `refill` that takes a mutable reference to a `usize`, and then a `usize`.
    // It returns nothing.
    pub fn check(task: Task) {
        task.check([(3, 4), (8, 5)], (0..11_usize, 0..11_usize), |case, (before, more)| {
            case.show(format!("let mut air = {before};\nrefill(&mut air, {more});"));
            let mut air = before;
            let () = yours::refill(&mut air, more);
            leaves("air", (before + more).min(10), air)
        });
    }
}

pub mod count_deeper {
    use super::*;

    // Wanted: a function `count_deeper` that takes a slice of `usize`s and a `usize`, and returns a
    // `usize`.
    pub fn check(task: Task) {
        task.check([(vec![3, 9, 5], 4)], (numbers(0..6), 0..10_usize), |case, (depths, limit)| {
            case.show(format!("count_deeper(&{depths:?}, {limit})"));
            let expected = depths.iter().filter(|&&depth| depth > limit).count();
            equal(expected, yours::count_deeper(depths.as_slice(), limit))
        });
    }
}

pub mod record {
    use super::*;

    // Wanted: a function `record` that takes a mutable reference to a `Vec<usize>`, and a `usize`.
    pub fn check(task: Task) {
        task.check(
            [(vec![3], 8), (vec![3], 0)],
            (numbers(0..4), 0..10_usize),
            |case, (mut log, depth)| {
                case.show(format!("let mut log = vec!{log:?};\nrecord(&mut log, {depth});"));
                let mut expected = log.clone();
                if depth != 0 {
                    expected.push(depth);
                }
                yours::record(&mut log, depth);
                leaves("log", expected, log)
            },
        );
    }
}

pub mod sink {
    use super::*;

    // Wanted: a function `sink` that takes a mutable reference to a list of `usize`s, and a
    // `usize`.
    pub fn check(task: Task) {
        task.check([(vec![1, 5], 2)], (numbers(0..5), 0..5_usize), |case, (mut depths, by)| {
            case.show(format!("let mut depths = vec!{depths:?};\nsink(&mut depths, {by});"));
            let expected = depths.iter().map(|depth| depth + by).collect();
            yours::sink(&mut depths, by);
            leaves("depths", expected, depths)
        });
    }
}

pub mod drift {
    use super::*;

    // Wanted: a function `drift` that takes a mutable reference to a list of `Point`s, and an
    // index.
    pub fn check(task: Task) {
        task.check([(vec![(1, 4)], 0)], (pairs(1..4), 0..3_usize), |case, (cells, index)| {
            let mut chests: Vec<Point> = cells.into_iter().map(Point::from).collect();
            let index = index % chests.len();
            case.show(format!("let mut chests = vec!{chests:?};\ndrift(&mut chests, {index});"));
            let mut expected = chests.clone();
            expected[index].x += 1;
            yours::drift(&mut chests, index);
            leaves("chests", expected, chests)
        });
    }
}

pub mod replace_first {
    use super::*;

    // Wanted: a function `replace_first` that takes a mutable reference to a list of `usize`s, and
    // a `usize`. It returns a `usize`.
    pub fn check(task: Task) {
        task.check([(vec![3, 5], 9)], (numbers(1..4), 0..10_usize), |case, (mut depths, new)| {
            case.show(format!(
                "let mut depths = vec!{depths:?};\nreplace_first(&mut depths, {new})"
            ));
            let expected = [&[new], &depths[1..]].concat();
            equal(depths[0], yours::replace_first(&mut depths, new))?;
            leaves("depths", expected, depths)
        });
    }
}
