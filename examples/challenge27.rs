// Challenge 27: A race of sorts

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: insertion_sort (write, 3 points)
// After `let mut items = [3, 1, 2]; insertion_sort(&mut items, |a, b| a < b);`,
// `items` gives `[1, 2, 3]`.
// Write a function `insertion_sort` that sorts a mutable slice of any type at all, and returns
// nothing. Its second argument is a closure that takes references to two items, and returns whether
// the first is less than the second. The closure may count its calls. Take the items from left to
// right, and swap each to the left for as long as it is less than the item before it. A slice has
// a method `swap` (https://doc.rust-lang.org/std/primitive.slice.html#method.swap).
// The sort must be stable.

/// `T` needs no bound: the closure does the comparing, and `swap` needs no copy of an item.
/// The closure is `FnMut`, since one that counts its calls changes what it captures.
fn insertion_sort<T>(items: &mut [T], mut is_less: impl FnMut(&T, &T) -> bool) {
    for unsorted in 1..items.len() {
        // All before this item is sorted, so it can stop at the first that is not greater. It
        // never passes an equal one, which makes the sort stable.
        let mut index = unsorted;
        while index > 0 && is_less(&items[index], &items[index - 1]) {
            items.swap(index, index - 1);
            index -= 1;
        }
    }
}

// End of task 1.

// Task 2: Bar (write, 2 points)
// `Bar { name: String::from("merge"), count: 5, most: 100 }.to_string().replace(' ', ".")`
// gives `"merge.........5.##"`.
// Define a struct `Bar` for one line of a chart, with a `name`, which is a `String`, and a `count`
// and a `most`, each a `usize`. Implement `Display` for it. It shows the name on the left of 10
// columns, the count on the right of 5 more, a space, and then a row of `#`, with no newline. A
// count of `most` gets 40 of them, and a smaller count gets its share, rounded up. The count is
// never more than `most`, but both may be 0, and then there is no `#`. Import what you need.

use std::fmt;

struct Bar {
    name: String,
    count: usize,
    most: usize,
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Multiply first, or the division would lose the fraction. `div_ceil` rounds up, so that a
        // small count still shows. `max` keeps us from dividing by 0.
        let length = (40 * self.count).div_ceil(self.most.max(1));
        write!(f, "{:<10}{:>5} {}", self.name, self.count, "#".repeat(length))
    }
}

// End of task 2.

// Task 3: merge_sort (test, 3 points)
// After `let mut items = [3, 1, 2]; merge_sort(&mut items, |a, b| a < b);`,
// `items` gives `[1, 2, 3]`.
// The given `merge_sort` takes the same arguments as your sort. It is faster on long lists, and
// much easier to get wrong. Write a property test, in a `#[cfg(test)]` module, that compares it
// with your plain `insertion_sort`. It must pass on the given function, and fail on each of several
// wrong ones that you cannot see. The strategy `prop::collection::vec(0..5, 0..10)` makes a list of
// fewer than 10 numbers, each below 5, and a tuple of strategies makes tuples.

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(27),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        // Equal numbers look alike, so they cannot show whether a sort is stable. Each item is
        // therefore a pair, sorted by its first part alone. Few keys make many ties, and the lists
        // are long enough for several rounds of merging.
        #[test]
        fn both_sorts_agree(items in prop::collection::vec((0..5, 0..1000), 0..100)) {
            let mut plain = items.clone();
            let mut fast = items;
            insertion_sort(&mut plain, |a, b| a.0 < b.0);
            merge_sort(&mut fast, |a, b| a.0 < b.0);
            prop_assert_eq!(fast, plain);
        }
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

/// A stable sort. It merges sorted runs of 1 item into runs of 2, those into runs of 4, and so on.
fn merge_sort<T: Clone>(items: &mut [T], mut is_less: impl FnMut(&T, &T) -> bool) {
    let mut width = 1;
    while width < items.len() {
        let old = items.to_vec();
        let mut start = 0;
        while start + width < old.len() {
            let middle = start + width;
            let end = old.len().min(middle + width);
            let (mut left, mut right) = (start, middle);
            for item in &mut items[start..end] {
                if left == middle || (right < end && is_less(&old[right], &old[left])) {
                    *item = old[right].clone();
                    right += 1;
                } else {
                    *item = old[left].clone();
                    left += 1;
                }
            }
            start = end;
        }
        width *= 2;
    }
}

/// How many comparisons each sort makes: insertion sort, and then merge sort.
fn race(letters: &[char]) -> (usize, usize) {
    let mut insertion = 0;
    insertion_sort(&mut letters.to_vec(), |a, b| {
        insertion += 1;
        a < b
    });
    let mut merge = 0;
    merge_sort(&mut letters.to_vec(), |a, b| {
        merge += 1;
        a < b
    });
    (insertion, merge)
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut score = 0;
    for (round, swaps) in [(1, 1), (2, 20), (3, 4), (4, 2), (5, 3)] {
        let mut letters: Vec<char> = ('A'..='Z').collect();
        for _ in 0..swaps {
            letters.swap(rng.random_range(0..26), rng.random_range(0..26));
        }
        let line: String = letters.iter().collect();
        console.say(format!("Round {round}: {line}"));
        let prompt = "Which needs fewer comparisons: 1 insertion or 2 merge?";
        let bet = console.ask_number_in(prompt, 1..=2, 2);

        let (insertion, merge) = race(&letters);
        let most = insertion.max(merge);
        console.say(Bar { name: String::from("insertion"), count: insertion, most });
        console.say(Bar { name: String::from("merge"), count: merge, most });
        if (bet == 1 && insertion <= merge) || (bet == 2 && merge <= insertion) {
            score += 1;
            console.say("You win the bet.\n");
        } else {
            console.say("You lose the bet.\n");
        }
    }
    console.say(format!("You won {score} of 5 bets."));
}

fn main() {
    gridquest::console::run(play);
}
