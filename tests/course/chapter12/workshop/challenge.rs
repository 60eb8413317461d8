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

mod divisors {
    use super::*;

    // Forbidden: for while loop

    // Wanted: a function `divisors` that takes a `usize` and returns a `Vec<usize>`.
    fn divisors(number: usize) -> Vec<usize> {
        yours::divisors(number)
    }

    #[test]
    fn the_divisors_come_in_order() {
        check("divisors", [6, 1, 7, 36], 1..100_usize, |case, number| {
            case.show(format!("divisors({number})"));
            let mut expected: Vec<usize> = (1..=number).rev().map(|times| number / times).collect();
            expected.dedup();
            expected.retain(|divisor| number / divisor * divisor == number);
            same(format!("{expected:?}"), format!("{:?}", divisors(number)))
        });
    }
}

mod digit_sum {
    use super::*;

    // Forbidden: for while loop

    // Wanted: a function `digit_sum` that takes a `usize` and returns a `usize`.
    fn digit_sum(number: usize) -> usize {
        yours::digit_sum(number)
    }

    #[test]
    fn every_digit_is_added() {
        let examples = [vec![7], vec![4, 0, 9], vec![0], vec![9, 9]];
        check("digit_sum", examples, vec(0..10_usize, 1..9), |case, digits| {
            let number = digits.iter().fold(0, |number, digit| number * 10 + digit);
            case.show(format!("digit_sum({number})"));
            same(digits.iter().sum::<usize>(), digit_sum(number))
        });
    }
}

mod still_possible {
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

    #[test]
    fn the_numbers_with_the_secrets_answer_stay() {
        let examples = [4, 3].map(|secret| ((vec![1, 2, 3, 4, 5], secret), 2));
        check(
            "still_possible",
            examples,
            (games(), 1..6_usize),
            |case, ((numbers, secret), of)| {
                case.show(format!(
                    "still_possible for {numbers:?}, with the secret {secret}\n\
                 The question: is it a multiple of {of}?"
                ));
                let (yes, no): (Vec<usize>, _) = numbers.iter().partition(|n| n.is_multiple_of(of));
                let expected = if yes.contains(&secret) { yes } else { no };
                same(format!("{expected:?}"), format!("{:?}", multiples(numbers, secret, of)))
            },
        );
    }
}

mod keep_half {
    use super::*;

    // Forbidden: clone to_vec to_owned collect

    // Wanted: a function `keep_half` that takes a `&mut Vec<usize>` and a `usize`, and returns
    // nothing.
    fn keep_half(numbers: &mut Vec<usize>, secret: usize) {
        yours::keep_half(numbers, secret)
    }

    #[test]
    fn the_secrets_side_of_the_average_stays() {
        let examples = [(vec![1, 2, 3], 3), (vec![1, 2, 3], 2), (vec![1, 2, 3, 10], 3)];
        check("keep_half", examples, games(), |case, (mut numbers, secret)| {
            let average = numbers.iter().sum::<usize>() as f64 / numbers.len() as f64;
            case.show(format!(
                "keep_half for {numbers:?}, whose average is {average:.2}, with the secret {secret}"
            ));
            let (above, rest): (Vec<usize>, _) = numbers.iter().partition(|&&n| n as f64 > average);
            let expected = if above.contains(&secret) { above } else { rest };
            let address = numbers.as_ptr();
            keep_half(&mut numbers, secret);
            same(format!("{expected:?}"), format!("{numbers:?}"))?;
            if numbers.as_ptr() != address {
                return wrong("the same list, changed in place", "a new list");
            }
            Ok(())
        });
    }
}
