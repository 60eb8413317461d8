//! Checks for challenge 17.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::yours;
use crate::check::*;

fn examples() -> [(usize, Vec<usize>); 8] {
    [
        (0, vec![2, 1]),
        (3, vec![2, 1]),
        (5, vec![5, 2, 1]),
        (3, vec![5, 2]),
        (6, vec![5, 2]),
        (14, vec![10, 7, 1]),
        (1, vec![]),
        (9, vec![2, 3, 4, 9]),
    ]
}

/// The prices are low, since a right answer may try every order of the coins.
fn purchases() -> impl Strategy<Value = (usize, Vec<usize>)> {
    (0..14_usize, prop::sample::subsequence(vec![9, 7, 5, 4, 3, 2, 1], 0..=4).prop_shuffle())
}

/// Every way to pay, from its largest coin down. They are built up one kind of coin at a time.
fn all_ways(price: usize, coins: &[usize]) -> Vec<Vec<usize>> {
    let mut ways = vec![Vec::new()];
    for &coin in BTreeSet::from_iter(coins).into_iter().rev() {
        let with_more = |way: &Vec<usize>| -> Vec<Vec<usize>> {
            (0..=price / coin).map(|count| [way.clone(), vec![coin; count]].concat()).collect()
        };
        ways = ways.iter().flat_map(with_more).collect();
    }
    ways.retain(|way| way.iter().sum::<usize>() == price);
    ways
}

pub mod count_ways {
    use super::*;

    // Wanted: a function `count_ways` that takes a `usize` and a slice of `usize`, and returns a
    // `usize`.
    fn count_ways(price: usize, coins: &[usize]) -> usize {
        yours::count_ways(price, coins)
    }

    /// Each way is counted once.
    pub fn check(task: Task) {
        task.check(examples(), purchases(), |case, (price, coins)| {
            let ways = all_ways(price, &coins);
            let list: String = ways.iter().map(|way| format!("\n  {way:?}")).collect();
            let list = if ways.is_empty() { " none".into() } else { list };
            case.show(format!("count_ways({price}, &{coins:?})\n\nThe ways to pay:{list}"));
            same(ways.len(), count_ways(price, &coins))
        });
    }
}

pub mod fewest {
    use super::*;

    // Wanted: a function `fewest` that takes a `usize` and a slice of `usize`, and returns an
    // `Option` of a `Vec` of `usize`.
    fn fewest(price: usize, coins: &[usize]) -> Option<Vec<usize>> {
        yours::fewest(price, coins)
    }

    /// No way takes fewer coins.
    pub fn check(task: Task) {
        task.check(examples(), purchases(), |case, (price, coins)| {
            case.show(format!("fewest({price}, &{coins:?})"));
            let ways = all_ways(price, &coins);
            let got = fewest(price, &coins);
            let Some(best) = ways.iter().min_by_key(|way| way.len()) else {
                return same("None", format!("{got:?}"));
            };
            let mut sorted = got.clone().unwrap_or_default();
            sorted.sort_by(|a, b| b.cmp(a));
            if got.is_some() && ways.contains(&sorted) && sorted.len() == best.len() {
                return Ok(());
            }
            wrong(format!("Some({best:?}), or any way that is as short"), format!("{got:?}"))
        });
    }
}
