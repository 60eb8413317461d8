//! Checks for challenge 5.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

fn decks() -> impl Strategy<Value = Vec<usize>> {
    vec(1..=6_usize, 0..12)
}

pub mod deal {
    use super::*;

    // Wanted: a function `deal` that takes a mutable reference to a list of `usize`s, and returns
    // an `Option` of a `usize`.
    fn deal(mut deck: Vec<usize>) -> (Option<usize>, Vec<usize>) {
        (yours::deal(&mut deck), deck)
    }

    /// The last card leaves the deck.
    pub fn check(task: Task) {
        task.check([vec![3, 1, 5], vec![]], decks(), |case, deck| {
            case.show(format!("deal from the deck {deck:?}"));
            let rest = &deck[..deck.len().saturating_sub(1)];
            let expected = format!("{:?}, leaving {rest:?}", deck.last());
            let (card, rest) = deal(deck);
            same(expected, format!("{card:?}, leaving {rest:?}"))
        });
    }
}

pub mod chance_of_higher {
    use super::*;

    // Wanted: a function `chance_of_higher` that takes a shared reference to a list of `usize`s and
    // then a `usize`, and returns an `Option` of a `usize`.
    fn chance_of_higher(deck: Vec<usize>, showing: usize) -> Option<usize> {
        yours::chance_of_higher(&deck, showing)
    }

    /// Ties are left out of the chance.
    pub fn check(task: Task) {
        let decks_for_a_3 = [vec![1, 4, 5, 6], vec![1, 3, 5], vec![2, 4, 5], vec![3], vec![]];
        let examples = decks_for_a_3.map(|deck| (deck, 3));
        task.check(examples, (decks(), 1..=6_usize), |case, (deck, showing)| {
            case.show(format!("chance_of_higher for the deck {deck:?}, with a {showing} showing"));
            let others = deck.iter().filter(|&&card| card != showing);
            let higher = others.clone().filter(|&&card| card > showing);
            let expected = (100 * higher.count()).checked_div(others.count());
            same(format!("{expected:?}"), format!("{:?}", chance_of_higher(deck, showing)))
        });
    }
}

pub mod advice {
    use super::*;

    // Wanted: a function `advice` that takes an `Option` of a `usize`, and returns a `String`.
    fn advice(chance: Option<usize>) -> String {
        yours::advice(chance)
    }

    /// The likelier side is named.
    pub fn check(task: Task) {
        let examples = [Some(75), Some(20), None, Some(50), Some(49), Some(0), Some(100)];
        task.check(examples, option::of(0..=100_usize), |case, chance| {
            case.show(format!("advice({chance:?})"));
            let expected = chance.map_or("It will be a tie.".to_string(), |percent| {
                let side = ["Higher", "Lower"][usize::from(percent < 50)];
                format!("{side} is {}% likely.", percent.max(100 - percent))
            });
            same(format!("{expected:?}"), format!("{:?}", advice(chance)))
        });
    }
}

pub mod best_streak {
    use super::*;

    // Wanted: a function `best_streak` that takes a `&[Option<bool>]`, and returns a `usize`.
    fn best_streak(results: Vec<Option<bool>>) -> usize {
        yours::best_streak(&results)
    }

    /// The longest streak counts wherever it is.
    pub fn check(task: Task) {
        let (right, miss) = (Some(true), Some(false));
        let examples = [vec![right, None, right, miss], vec![right, miss, right, right]];
        let random = vec(option::weighted(0.8, any::<bool>()), 0..12);
        task.check(examples, random, |case, results| {
            case.show(format!("best_streak for {results:?}"));
            let streaks = results.split(|&result| result == miss);
            let longest = streaks.map(|streak| streak.iter().flatten().count()).max();
            same(longest.unwrap(), best_streak(results))
        });
    }
}
