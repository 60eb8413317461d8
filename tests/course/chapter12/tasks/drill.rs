//! Checks for drill 12.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod numbers_in {
    use super::*;

    // Wanted: a function `numbers_in` that takes a `&str`, and returns a `Vec<usize>`.
    // Forbidden: for while loop
    pub fn check(task: Task) {
        let example = vec!["3", "eels", "and", "12", "crabs"];
        task.check([example], words(&["0", "7", "12", "eels", "2nd"], 0..5), |case, words| {
            let text = words.join(" ");
            case.show(format!("numbers_in({text:?})"));
            let expected: Vec<usize> = words.iter().flat_map(|word| word.parse()).collect();
            equal(expected, yours::numbers_in(text.as_str()))
        });
    }
}

pub mod count_ups {
    use super::*;

    // Wanted: a function `count_ups` that takes a slice of `usize`s, and returns a `Vec<usize>`.
    // Forbidden: for while loop
    pub fn check(task: Task) {
        task.check([vec![2, 3], vec![0]], numbers(0..4), |case, ends| {
            case.show(format!("count_ups(&{ends:?})"));
            let expected: Vec<usize> = ends.iter().flat_map(|&end| 1..=end).collect();
            equal(expected, yours::count_ups(ends.as_slice()))
        });
    }
}

pub mod from_digits {
    use super::*;

    // Wanted: a function `from_digits` that takes a slice of `usize`s, and returns a `usize`.
    // Forbidden: for while loop
    pub fn check(task: Task) {
        task.check([vec![4, 0, 7], vec![]], numbers(0..6), |case, digits| {
            case.show(format!("from_digits(&{digits:?})"));
            let expected = digits.iter().fold(0, |number, digit| number * 10 + digit);
            equal(expected, yours::from_digits(digits.as_slice()))
        });
    }
}

pub mod parse_all {
    use super::*;

    // Wanted: a function `parse_all` that takes a `&str`, and returns a
    // `Result<Vec<usize>, ParseIntError>`.
    // Forbidden: for while loop
    pub fn check(task: Task) {
        let examples = [vec!["3", "12"], vec!["3", "eels"]];
        task.check(examples, words(&["0", "7", "12", "x"], 0..4), |case, words| {
            let text = words.join(" ");
            case.show(format!("parse_all({text:?})"));
            let expected: Result<Vec<usize>, _> = words.iter().map(|word| word.parse()).collect();
            equal(expected, yours::parse_all(&text))
        });
    }
}

pub mod shallowest_first {
    use super::*;

    // Wanted: a function `shallowest_first` that takes a mutable slice of `f64`s.
    pub fn check(task: Task) {
        let halves =
            |list: &[usize]| -> Vec<f64> { list.iter().map(|&n| n as f64 / 2.0).collect() };
        task.check([vec![5, 1, 4]], numbers(0..6), |case, mut numbers| {
            let mut depths = halves(&numbers);
            case.show(format!("let mut depths = vec!{depths:?};\nshallowest_first(&mut depths);"));
            numbers.sort();
            yours::shallowest_first(&mut depths);
            leaves("depths", halves(&numbers), depths)
        });
    }
}

pub mod rank {
    use super::*;

    // Wanted: a function `rank` that takes a mutable slice of `Diver`s.
    pub fn check(task: Task) {
        let list = |divers: &[yours::Diver]| {
            Vec::from_iter(divers.iter().map(|one| format!("{} {}", one.name, one.gold))).join(", ")
        };
        task.check([vec![(0, 2), (3, 5), (2, 5)]], pairs(0..5), |case, mut pairs| {
            let diver = |&(name, gold): &(usize, usize)| yours::Diver {
                name: ["Anne", "Bart", "Jack", "Mary"][name].to_string(),
                gold,
            };
            let mut divers = Vec::from_iter(pairs.iter().map(diver));
            case.show(format!("with the divers {}\nrank(&mut divers);", list(&divers)));
            pairs.sort_by_key(|&(name, gold)| (usize::MAX - gold, name));
            yours::rank(&mut divers);
            same(list(&Vec::from_iter(pairs.iter().map(diver))), list(&divers))
        });
    }
}
