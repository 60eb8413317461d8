// Challenge 7: Gone fishing

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Where the net is thrown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Water {
    Shallow,
    Deep,
}

// Task 1: Catch (write, 2 points)
// `Catch::Shoal(11, 3)` gives `Shoal(11, 3)`.
// Define an enum `Catch` for what comes up in the net. A `Boot` and a `Shark` carry no data. A
// `Fish` carries its weight in kilos. A `Shoal` carries two numbers: how many fish it has, and then
// the weight of each. All the numbers are `usize`, and have no names. A catch must be `Copy`, so
// give it the `derive` line of the given enum `Water`.

/// What comes up in the net. A struct with a kind and two numbers would allow a boot of 3 fish.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Catch {
    Boot,
    Shark,
    /// Its weight in kilos.
    Fish(usize),
    /// How many fish there are, and the weight of each.
    Shoal(usize, usize),
}

// End of task 1.

// Task 2: haul (write, 2 points)
// `haul(Water::Deep, 5)` gives `Fish(10)`. `haul(Water::Shallow, 11)` gives `Shoal(11, 1)`.
// Write a function `haul` that takes a `Water` and then a roll, a `usize` from 1 to 12, and returns
// the catch. In shallow water, 1 or 2 is a boot, 3 to 9 is a fish of as many kilos as the roll, and
// more is a shoal of as many fish as the roll, of 1 kilo each. In deep water, 1 to 3 is a shark, 4
// to 10 is a fish of twice the roll, and more is a shoal of as many fish as the roll, of 3 kilos
// each.

/// Matching on a tuple keeps the rules as one table. A `match` inside a `match` would do too.
fn haul(water: Water, roll: usize) -> Catch {
    // The compiler does not know that a roll ends at 12, so each water ends with a wildcard.
    match (water, roll) {
        (Water::Shallow, 1..=2) => Catch::Boot,
        (Water::Shallow, 3..=9) => Catch::Fish(roll),
        (Water::Shallow, _) => Catch::Shoal(roll, 1),
        (Water::Deep, 1..=3) => Catch::Shark,
        (Water::Deep, 4..=10) => Catch::Fish(2 * roll),
        (Water::Deep, _) => Catch::Shoal(roll, 3),
    }
}

// End of task 2.

// Task 3: price (write, 2 points)
// `price(Catch::Fish(10))` gives `20`.
// Write a function `price` that takes a catch, and returns the coins that it sells for, as a
// `usize`. Nobody buys a boot, a shark, or a single fish of under 5 kilos. A fish of 5 to 15 kilos
// sells for 2 coins a kilo, and a heavier one for 3. A shoal sells for 1 coin a kilo, however small
// its fish are.

/// Every variant is named, with no `_` arm, so that a new one cannot be left without a price.
fn price(catch: Catch) -> usize {
    match catch {
        Catch::Boot | Catch::Shark => 0,
        Catch::Fish(kilos) => match kilos {
            0..=4 => 0,
            5..=15 => 2 * kilos,
            _ => 3 * kilos,
        },
        Catch::Shoal(count, kilos) => count * kilos,
    }
}

// End of task 3.

// Task 4: takings (write, 2 points)
// `takings(&[Catch::Fish(10), Catch::Shark, Catch::Fish(5)])` gives `10`.
// Write a function `takings` that takes a slice of the day's catches, in the order in which they
// came up, and returns the coins that they sell for, as a `usize`. A shark eats all that came up
// before it. But a boot is good for one thing: each boot that you hold is thrown at one later
// shark, which then eats nothing.

/// One pass in order is enough, since a shark only affects what came before it.
fn takings(catches: &[Catch]) -> usize {
    let mut coins = 0;
    let mut boots = 0;
    for &catch in catches {
        match catch {
            Catch::Boot => boots += 1,
            Catch::Shark => {
                if boots > 0 {
                    boots -= 1;
                } else {
                    coins = 0;
                }
            }
            // The data is for `price` to look at, so these patterns bind nothing.
            Catch::Fish(_) | Catch::Shoal(_, _) => coins += price(catch),
        }
    }
    coins
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

fn describe(catch: Catch) -> String {
    match catch {
        Catch::Boot => String::from("An old boot. You could throw it at something."),
        Catch::Shark => String::from("A shark!"),
        Catch::Fish(kilos) => format!("A fish of {kilos} kg, worth {}.", price(catch)),
        Catch::Shoal(count, kilos) => format!("A shoal! {count} fish of {kilos} kg each."),
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    console.say("You have six throws of the net. Deep water has the big fish, and the sharks.");
    let mut catches = Vec::new();
    for throw in 1..=6 {
        let deep = console.ask_yes_or_no(&format!("Throw {throw}. Into deep water?"));
        let water = if deep { Water::Deep } else { Water::Shallow };
        let catch = haul(water, rng.random_range(1..=12));
        catches.push(catch);
        console.say(format!("  {} Coins aboard: {}", describe(catch), takings(&catches)));
    }
    console.say(format!("You sail home with {} coins' worth of fish.", takings(&catches)));
}

fn main() {
    gridquest::console::run(play);
}
