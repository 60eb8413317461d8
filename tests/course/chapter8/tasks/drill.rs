//! Checks for drill 8.

use gridquest::coordinates::Point;

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod withdraw {
    use super::*;

    // Wanted: a function `withdraw` that takes two `usize`s, and returns a `Result<usize, String>`.
    pub fn check(task: Task) {
        task.check(
            [(10, 3), (3, 10), (3, 3)],
            (0..20_usize, 0..20_usize),
            |case, (chest, coins)| {
                case.show(format!("withdraw({chest}, {coins})"));
                let short = format!("{} short", coins.abs_diff(chest));
                equal(chest.checked_sub(coins).ok_or(short), yours::withdraw(chest, coins))
            },
        );
    }
}

pub mod total {
    use super::*;

    // Wanted: a function `total` that takes a `&str`, and returns a `Result<usize, ParseIntError>`.
    pub fn check(task: Task) {
        let examples = [vec!["3", "4"], vec!["3", "four"]];
        task.check(examples, words(&["0", "3", "12", "x"], 0..4), |case, words| {
            let line = words.join(" ");
            case.show(format!("total({line:?})"));
            let expected: Result<usize, _> = words.iter().map(|word| word.parse::<usize>()).sum();
            equal(expected, yours::total(&line))
        });
    }
}

pub mod check_dives {
    use super::*;

    // Wanted: a function `check_dives` that takes a slice of `usize`s, and returns a
    // `Result<(), String>`.
    pub fn check(task: Task) {
        task.check([vec![0, 5, 6]], numbers(0..4), |case, tens| {
            let depths: Vec<usize> = tens.iter().map(|tens| (tens * 10).max(3)).collect();
            case.show(format!("check_dives(&{depths:?})"));
            let first = depths.iter().find(|&&depth| depth > 40);
            let expected = first.map_or(Ok(()), |depth| Err(format!("{depth} is too deep")));
            equal(expected, yours::check_dives(&depths))
        });
    }
}

pub mod value_of {
    use super::*;

    // Wanted: a function `value_of` that takes a `&str`, and returns a `Result<String, String>`.
    pub fn check(task: Task) {
        let examples = ["depth=12", "depth", "sum=1+1=2"].map(String::from);
        task.check(examples, texts("ab=", 0..5), |case, text| {
            case.show(format!("value_of({text:?})"));
            let value = text.find('=').map(|place| text[place + 1..].to_string());
            equal(value.ok_or(format!("no = in {text}")), yours::value_of(text.as_str()))
        });
    }
}

pub mod is_shallow_dive {
    use super::*;

    // Wanted: a function `is_shallow_dive` that takes an `Order`, and returns a `bool`.
    // Forbidden: match if
    pub fn check(task: Task) {
        task.check([9, 0, 10], 0..15_usize, |case, number| {
            case.show(format!("is_shallow_dive(Order::Dive({number}))"));
            equal((1..10).contains(&number), yours::is_shallow_dive(yours::Order::Dive(number)))?;
            case.show("is_shallow_dive(Order::Wait)".to_string());
            equal(false, yours::is_shallow_dive(yours::Order::Wait))
        });
    }
}

pub mod place {
    use super::*;

    // Wanted: a function `place` that takes a `Point`, and returns a `String`.
    pub fn check(task: Task) {
        task.check([(0, 0), (0, 2), (2, 0)], (0..4_usize, 0..4_usize), |case, (x, y)| {
            case.show(format!("place(Point {{ x: {x}, y: {y} }})"));
            let expected = ["corner", "edge", "open sea"][x.min(1) + y.min(1)];
            equal(expected.to_string(), yours::place(Point { x, y }))
        });
    }
}
