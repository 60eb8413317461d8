// Challenge 17: Small change

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: count_ways (write, 2 points)
// `count_ways(5, &[5, 2, 1])` gives `4`.
// Write a recursive function `count_ways`. It takes a price, and then a slice with the values of
// the coins, and returns in how many ways the price can be paid exactly. All are `usize`. The
// values differ, none is 0, and there are as many of each coin as you like. Order does not matter,
// so the four ways to pay 5 are 5, 2 2 1, 2 1 1 1 and 1 1 1 1 1. A price of 0 has one.

/// Every way either uses the first coin at least once, or never. No way does both, so the two
/// counts can be added. A loop over all the coins would count 2 1 and 1 2 as two ways.
fn count_ways(price: usize, coins: &[usize]) -> usize {
    if price == 0 {
        return 1;
    }
    let Some(&coin) = coins.first() else { return 0 };
    // Each recursive call is smaller: it has fewer coins, or a lower price.
    let without = count_ways(price, &coins[1..]);
    let with = if coin <= price { count_ways(price - coin, coins) } else { 0 };
    without + with
}

// End of task 1.

// Task 2: fewest (write, 3 points)
// `fewest(14, &[10, 7, 1])` gives `Some([7, 7])`. `fewest(3, &[5, 2])` gives `None`.
// Write a recursive function `fewest`, with the same parameters. It returns an `Option` of a `Vec`:
// the coins, in any order, of a way to pay that uses as few as possible. It is `None` if there is
// no way at all.

/// Guesses each coin in turn, pays the rest as well as it can be paid, and keeps the best guess.
/// This solves the same smaller prices again and again. For large prices, you would keep a table
/// of the answers so far, which is called dynamic programming.
fn fewest(price: usize, coins: &[usize]) -> Option<Vec<usize>> {
    if price == 0 {
        return Some(Vec::new());
    }
    let mut ways = Vec::new();
    for &coin in coins.iter().filter(|&&coin| coin <= price) {
        // A `?` here would give up at the first dead end, with other guesses still to try.
        if let Some(mut way) = fewest(price - coin, coins) {
            way.push(coin);
            ways.push(way);
        }
    }
    ways.into_iter().min_by_key(|way| way.len())
}

// End of task 2.

/// How the shopkeeper pays: always with the largest coin that is no more than what is left.
/// The coins must be listed from the largest down, and end with 1.
fn greedy(price: usize, coins: &[usize]) -> Vec<usize> {
    let mut paid = Vec::new();
    let mut left = price;
    for &coin in coins {
        while coin <= left {
            paid.push(coin);
            left -= coin;
        }
    }
    paid
}

// Task 3: greedy (test, 3 points)
// `greedy(14, &[10, 7, 1])` gives `[10, 1, 1, 1, 1]`.
// The given function `greedy` pays a price by always taking the largest coin that is no more than
// what is left to pay. It returns the coins in the order taken. It must be given them from the
// largest down, ending with 1. Write a property test for it, in a `#[cfg(test)]` module as in
// chapter 10. It must pass this `greedy` and catch our wrong ones, some of which fail only rarely.
// So try many prices from 0 to 100, and many sets of three coins with values up to 20. Do not
// call `fewest` in the test: it may be too slow for such prices.

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(17),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        // The two ranges do not overlap, so the coins are always in order. That the coins add up
        // is not enough to test: paying it all in 1s would pass.
        #[test]
        fn each_coin_is_the_largest_that_fits(
            price in 0..=100_usize,
            large in 10..=20_usize,
            small in 2..10_usize,
        ) {
            let coins = [large, small, 1];
            let mut left = price;
            for coin in greedy(price, &coins) {
                let largest = coins.into_iter().filter(|&value| value <= left).max();
                prop_assert_eq!(Some(coin), largest);
                left -= coin;
            }
            prop_assert_eq!(left, 0);
        }
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const ROUNDS: usize = 5;

/// `join` makes one string of several, with its argument between them.
fn listed(coins: &[usize]) -> String {
    let names: Vec<String> = coins.iter().map(|coin| coin.to_string()).collect();
    names.join(" ")
}

/// Asks until the player pays the price exactly. `None` means that the player has left.
fn ask_payment(console: &mut Console, price: usize, coins: &[usize]) -> Option<Vec<usize>> {
    loop {
        let line = console.ask_text("Your coins (or quit)?", "Type the value of each coin.")?;
        let line = line.replace([',', '(', ')', '[', ']'], " ");
        // A word that is no number becomes 0, which is no coin.
        let paid: Vec<usize> = line.split_whitespace().map(|w| w.parse().unwrap_or(0)).collect();
        if !paid.iter().all(|coin| coins.contains(coin)) {
            console.say(format!("Use only these, with spaces between them: {}.", listed(coins)));
            continue;
        }
        let total: usize = paid.iter().sum();
        if total == price {
            return Some(paid);
        }
        console.say(format!("That makes {total}, not {price}."));
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut score = 0;
    for _ in 0..ROUNDS {
        let coins = [rng.random_range(10..14), rng.random_range(6..10), 1];
        let price = rng.random_range(14..40);
        let best = fewest(price, &coins).expect("any price can be paid in 1s");
        let ways = count_ways(price, &coins);
        console.say(format!("The coins here are {}. Pay {price}.", listed(&coins)));
        console.say(format!("The shopkeeper would pay {}.", listed(&greedy(price, &coins))));
        let Some(paid) = ask_payment(console, price, &coins) else { return };
        if paid.len() == best.len() {
            console.say(format!("Of all {ways} ways, none takes fewer coins!\n"));
            score += 1;
        } else {
            console.say(format!("The best of the {ways} ways is {}.\n", listed(&best)));
        }
    }
    console.say(format!("You found the best way in {score} of {ROUNDS} towns."));
}

fn main() {
    gridquest::console::run(play);
}
