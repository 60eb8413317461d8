// Challenge 12: Twenty questions

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: divisors (write, 1 point)
// `divisors(6)` gives `[1, 2, 3, 6]`.
// Write a function `divisors` that takes a `usize` of 1 or more. It returns a `Vec` of all the
// numbers that divide it with no remainder, the smallest first. Use a chain of iterator methods,
// and no loop.

/// A range is an iterator already, so it needs no `.iter()`.
fn divisors(number: usize) -> Vec<usize> {
    // `number % divisor == 0` says the same. The return type tells `collect` what to build.
    (1..=number).filter(|&divisor| number.is_multiple_of(divisor)).collect()
}

// End of task 1.

// Task 2: digit_sum (write, 2 points)
// `digit_sum(409)` gives `13`.
// Write a function `digit_sum` that takes a `usize`, and returns the sum of its digits, also as a
// `usize`. Again use a chain, and no loop. A number has `to_string`, and a `char` has
// `to_digit(10)`, which gives the digit that it stands for in base 10, as an `Option<u32>`.

/// As text, a number is a list of its digits.
fn digit_sum(number: usize) -> usize {
    // `to_digit` returns an `Option<u32>`, since not every character is a digit. Ours all are.
    let value = |symbol: char| symbol.to_digit(10).expect("a number has only digits") as usize;
    number.to_string().chars().map(value).sum()
}

// End of task 2.

// Task 3: still_possible (write, 3 points)
// `still_possible(&[1, 2, 3, 4, 5], 3, |number| number > 4)` gives `[1, 2, 3, 4]`.
// Write a function `still_possible` with three parameters: a slice of `usize` numbers, the secret
// number, and a question. A question is any closure that takes a `usize` and returns a `bool`.
// Return a `Vec` of the numbers that get the same answer as the secret does, in their old order.

/// `impl Fn` takes any closure. The type `fn(usize) -> bool` would refuse one that captures.
fn still_possible(
    numbers: &[usize],
    secret: usize,
    question: impl Fn(usize) -> bool,
) -> Vec<usize> {
    // A no rules out as much as a yes, so we compare with the answer, whichever it is.
    let answer = question(secret);
    numbers.iter().copied().filter(|&number| question(number) == answer).collect()
}

// End of task 3.

// Task 4: keep_half (fix, 2 points)
// After `let mut numbers = vec![1, 2, 7, 10]; keep_half(&mut numbers, 7);`,
// `numbers` gives `[7, 10]`.
// `keep_half` is the lifeline. If the secret is above the average of the numbers, it keeps those
// that are above it. Otherwise it keeps the rest. It does not compile. Fix it so that it still
// changes the list in place, without making a second list.

/// A closure that calls `numbers.len()` borrows the list for as long as the closure is in use, and
/// `retain` cannot change a borrowed list. It needs only a number, so we take that out first.
fn keep_half(numbers: &mut Vec<usize>, secret: usize) {
    let total: usize = numbers.iter().sum();
    let count = numbers.len();
    let is_above_average = |number: usize| number * count > total;
    numbers.retain(|&number| is_above_average(number) == is_above_average(secret));
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

const LARGEST: usize = 60;

const RULES: &str = "I am thinking of one of these numbers. Ask until only one is left.
  1 N   Is it a multiple of N?
  2 N   Has it more than N divisors?
  3 N   Do its digits add up to more than N?
  4 0   The lifeline, once only: which side of the average is it on?";

/// The numbers in rows of fifteen, with a dot for each that is ruled out.
fn draw(numbers: &[usize]) -> String {
    let mut picture = String::from("\n");
    for number in 1..=LARGEST {
        let text = if numbers.contains(&number) { number.to_string() } else { String::from(".") };
        picture.push_str(&format!("{text:>3}"));
        if number.is_multiple_of(15) {
            picture.push('\n');
        }
    }
    picture
}

/// Answers a question, and removes the numbers that the answer rules out.
fn answer(
    console: &mut Console,
    numbers: &mut Vec<usize>,
    secret: usize,
    question: impl Fn(usize) -> bool,
) {
    console.say(if question(secret) { "Yes." } else { "No." });
    *numbers = still_possible(numbers, secret, question);
}

pub fn play(console: &mut Console) {
    let secret = Xoshiro256PlusPlus::seed_from_u64(console.seed()).random_range(1..=LARGEST);
    let mut numbers: Vec<usize> = (1..=LARGEST).collect();
    let mut has_lifeline = true;
    let mut asked = 0;
    console.say(RULES);
    while numbers.len() > 1 {
        console.say(draw(&numbers));
        match console.ask_pair(&format!("Question {}:", asked + 1)) {
            Some((1, n)) => answer(console, &mut numbers, secret, |x| divisors(x).contains(&n)),
            Some((2, n)) => answer(console, &mut numbers, secret, |x| divisors(x).len() > n),
            Some((3, n)) => answer(console, &mut numbers, secret, |x| digit_sum(x) > n),
            Some((4, _)) => {
                if has_lifeline {
                    keep_half(&mut numbers, secret);
                    has_lifeline = false;
                } else {
                    console.say("You have used your lifeline.");
                    continue;
                }
            }
            Some(_) => {
                console.say("The questions are 1, 2, 3 and 4.");
                continue;
            }
            None => return,
        }
        asked += 1;
    }
    console.say(format!("Only {secret} is left. Questions asked: {asked}."));
}

fn main() {
    gridquest::console::run(play);
}
