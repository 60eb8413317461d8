// Drill 12: Iterators and sorting

use std::num::ParseIntError;

#[derive(Debug)]
struct Diver {
    name: String,
    gold: usize,
}

fn diver(name: &str, gold: usize) -> Diver {
    Diver { name: name.to_string(), gold }
}

// Task 1: numbers_in (write, 1 point)
// `numbers_in("3 eels and 12 crabs")` gives `[3, 12]`. Write `numbers_in`, which takes a `&str`,
// and returns a `Vec<usize>` of those words that are numbers. Use no loop.

fn numbers_in(text: &str) -> Vec<usize> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

// End of task 1.

// Task 2: count_ups (write, 1 point)
// `count_ups(&[2, 3])` gives `[1, 2, 1, 2, 3]`. Write `count_ups`, which takes a slice of `usize`s,
// and counts from 1 up to each in turn. It returns a `Vec<usize>`. Use no loop.

fn count_ups(ends: &[usize]) -> Vec<usize> {
    ends.iter().flat_map(|&end| 1..=end).collect()
}

// End of task 2.

// Task 3: from_digits (write, 1 point)
// `from_digits(&[4, 0, 7])` gives `407`. Write `from_digits`, which takes a slice of digits, and
// returns their number. All are `usize`s, and no digits make 0. Use no loop.

fn from_digits(digits: &[usize]) -> usize {
    digits.iter().fold(0, |number, digit| number * 10 + digit)
}

// End of task 3.

// Task 4: parse_all (fix, 1 point)
// `parse_all("3 12")` gives `Ok([3, 12])`. If a word is no number, it should give the error of
// `parse`. It does not compile. Fix it with no loop.

fn parse_all(text: &str) -> Result<Vec<usize>, ParseIntError> {
    // A `?` in a closure would return from the closure. `collect` itself stops at the first `Err`.
    text.split_whitespace().map(|word| word.parse()).collect()
}

// End of task 4.

// Task 5: shallowest_first (fix, 1 point)
// After `let mut depths = [2.5, 0.5, 2.0]; shallowest_first(&mut depths);`, `depths` gives
// `[0.5, 2.0, 2.5]`. It does not compile.

fn shallowest_first(depths: &mut [f64]) {
    // An `f64` is not `Ord`, because of NaN. `total_cmp` gives even that a place.
    depths.sort_by(|a, b| a.total_cmp(b));
}

// End of task 5.

// Task 6: rank (debug, 1 point)
// After `let mut all = [diver("Anne", 2), diver("Mary", 5), diver("Jack", 5)]; rank(&mut all);`,
// `all[0].name` gives `"Jack"`. The most gold comes first, and divers with the same gold go by
// their names, from A to Z. It compiles, but gets the ties wrong.

fn rank(divers: &mut [Diver]) {
    // Only the gold is compared the other way round. `reverse` turned the names round too.
    divers.sort_by(|a, b| b.gold.cmp(&a.gold).then(a.name.cmp(&b.name)));
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    println!("{:?} and {:?}", numbers_in("3 eels and 12 crabs"), parse_all("3 eels"));
    println!("{}", from_digits(&count_ups(&[2, 3])));

    let mut depths = [2.5, 0.5, 2.0];
    shallowest_first(&mut depths);
    println!("{depths:?}");

    let mut divers = [diver("Anne", 2), diver("Mary", 5), diver("Jack", 5)];
    rank(&mut divers);
    println!("{divers:?}");
}
