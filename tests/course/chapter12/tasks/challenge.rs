//! Checks for challenge 12.

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::Index;

use super::yours;
use crate::check::*;

/// Different numbers in any order, and a secret that is one of them.
fn games() -> impl Strategy<Value = (Vec<usize>, usize)> {
    let numbers = btree_set(1..20_usize, 1..8).prop_map(Vec::from_iter).prop_shuffle();
    (numbers, any::<Index>()).prop_map(|(numbers, index)| (numbers.clone(), *index.get(&numbers)))
}

pub mod divisors {
    use super::*;

    // Forbidden: for while loop

    // Wanted: a function `divisors` that takes a `usize` and returns a `Vec<usize>`.
    fn divisors(number: usize) -> Vec<usize> {
        yours::divisors(number)
    }

    /// The divisors come in order.
    pub fn check(task: Task) {
        task.check([6, 1, 7, 36], 1..100_usize, |case, number| {
            case.show(format!("divisors({number})"));
            let mut expected: Vec<usize> = (1..=number).rev().map(|times| number / times).collect();
            expected.dedup();
            expected.retain(|divisor| number / divisor * divisor == number);
            same(format!("{expected:?}"), format!("{:?}", divisors(number)))
        });
    }
}

pub mod digit_sum {
    use super::*;

    // Forbidden: for while loop

    // Wanted: a function `digit_sum` that takes a `usize` and returns a `usize`.
    fn digit_sum(number: usize) -> usize {
        yours::digit_sum(number)
    }

    /// Every digit is added.
    pub fn check(task: Task) {
        let examples = [vec![7], vec![4, 0, 9], vec![0], vec![9, 9]];
        task.check(examples, vec(0..10_usize, 1..9), |case, digits| {
            let number = digits.iter().fold(0, |number, digit| number * 10 + digit);
            case.show(format!("digit_sum({number})"));
            same(digits.iter().sum::<usize>(), digit_sum(number))
        });
    }
}

pub mod still_possible {
    use super::*;

    // Wanted: a function `still_possible` that takes a slice of `usize`, a `usize` and a closure
    // from `usize` to `bool`, in that order, and returns a `Vec<usize>`.
    fn with_a_plain_closure(numbers: Vec<usize>) -> Vec<usize> {
        yours::still_possible(&numbers, 1, |number: usize| number > 1)
    }

    // Wanted: a `still_possible` that takes any closure, even one that captures a variable.
    fn multiples(numbers: Vec<usize>, secret: usize, of: usize) -> Vec<usize> {
        yours::still_possible(&numbers, secret, |number: usize| number.is_multiple_of(of))
    }

    /// The numbers with the secrets answer stay.
    pub fn check(task: Task) {
        let lists = [(vec![1, 2, 3, 4, 5], 4), (vec![1, 2, 3, 4, 5], 3), (vec![3, 3, 2], 3)];
        let examples = lists.map(|game| (game, 2));
        task.check(examples, (games(), 1..6_usize), |case, ((numbers, secret), of)| {
            case.show(format!(
                "still_possible for {numbers:?}, with the secret {secret}\n\
                 The question: is it a multiple of {of}?"
            ));
            let (yes, no): (Vec<usize>, _) = numbers.iter().partition(|n| n.is_multiple_of(of));
            let expected = if yes.contains(&secret) { yes } else { no };
            same(format!("{expected:?}"), format!("{:?}", multiples(numbers, secret, of)))
        });
    }
}

pub mod keep_half {
    use super::*;

    // Wanted: a function `keep_half` that takes a `&mut Vec<usize>` and a `usize`, and returns
    // nothing.
    fn keep_half(numbers: &mut Vec<usize>, secret: usize) {
        yours::keep_half(numbers, secret)
    }

    /// The secrets side of the average stays.
    pub fn check(task: Task) {
        let examples = [(vec![1, 2, 3], 3), (vec![1, 2, 3], 2), (vec![1, 2, 3, 10], 3)];
        task.check(examples, games(), |case, (mut numbers, secret)| {
            let average = numbers.iter().sum::<usize>() as f64 / numbers.len() as f64;
            case.show(format!(
                "keep_half for {numbers:?}, whose average is {average:.2}, with the secret {secret}"
            ));
            let (above, rest): (Vec<usize>, _) = numbers.iter().partition(|&&n| n as f64 > average);
            let expected = if above.contains(&secret) { above } else { rest };
            // The same numbers many times over, so that a second list stands out.
            let many = numbers.repeat(200);
            keep_half(&mut numbers, secret);
            same(format!("{expected:?}"), format!("{numbers:?}"))?;
            case.end();
            let is_copied = every_time(|| {
                let mut many = many.clone();
                memory_use(|| keep_half(&mut many, secret)).1.bytes_allocated > 1000
            });
            if is_copied {
                return wrong("the same list, changed in place", "a second list");
            }
            Ok(())
        });
    }
}
