// Challenge 5: Higher or lower

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: deal (write, 1 point)
// After `let mut deck = vec![4, 1, 6];`, `deal(&mut deck)` gives `Some(6)`.
// A card is a `usize`, and a deck is a list of cards with its top card last. Write a function
// `deal` that takes the top card off the caller's deck and returns it, or returns `None` if the
// deck is empty. You can do it with `remove`, or find a method that does it all on
// the page of `Vec` (https://doc.rust-lang.org/std/vec/struct.Vec.html).

/// Takes the top card, if there is one.
fn deal(deck: &mut Vec<usize>) -> Option<usize> {
    // The standard library returns an `Option` wherever there may be nothing to return. Without
    // `pop`, return `None` for an empty deck, and otherwise remove the last index.
    deck.pop()
}

// End of task 1.

// Task 2: chance_of_higher (write, 3 points)
// `chance_of_higher(&[1, 3, 5, 6], 3)` gives `Some(66)`.
// Write a function `chance_of_higher` that borrows a deck, and takes the card that is showing.
// Leave out the deck's cards that equal it. What percentage of the others are higher? Return that
// as a `usize`, rounded down, or return `None` if there are no others.

/// How likely the next card is to be higher, in percent, if it is not a tie.
fn chance_of_higher(deck: &[usize], showing: usize) -> Option<usize> {
    let mut higher = 0;
    let mut lower = 0;
    for &card in deck {
        if card > showing {
            higher += 1;
        } else if card < showing {
            lower += 1;
        }
    }
    // Dividing by 0 would panic, and `Some(0)` would say that the next card is sure to be lower.
    if higher + lower == 0 {
        return None;
    }
    // Multiply first, since a division of whole numbers drops the fraction.
    Some(100 * higher / (higher + lower))
}

// End of task 2.

// Task 3: advice (write, 2 points)
// `advice(Some(75))` gives `"Higher is 75% likely."`.
// `advice(Some(20))` gives `"Lower is 80% likely."`.
// Write a function `advice` that takes what `chance_of_higher` returns, and returns a `String`. A
// chance of 50 or more gets the first of those messages, and a smaller one gets the second. With no
// chance to go by, it is `It will be a tie.`

/// The better guess, in words. An `Option<usize>` is `Copy`, so there is no need to borrow it.
fn advice(chance: Option<usize>) -> String {
    // The `match` is the return value, so every arm must give a `String`, and none a `&str`.
    match chance {
        Some(percent) => {
            if percent >= 50 {
                format!("Higher is {percent}% likely.")
            } else {
                format!("Lower is {}% likely.", 100 - percent)
            }
        }
        None => "It will be a tie.".to_string(),
    }
}

// End of task 3.

// Task 4: best_streak (debug, 2 points)
// `best_streak(&[Some(true), None, Some(true), Some(false)])` gives `2`.
// `best_streak` should return the most right guesses in a row. A tie neither adds to a streak nor
// ends it. A player writes: "The score is usually right. But today I played my best game ever, and
// it gave me a streak of 2!" Find the bug, and fix it.

/// A result is `Some(true)` for a right guess, `Some(false)` for a wrong one, or `None` for a tie.
fn best_streak(results: &[Option<bool>]) -> usize {
    let mut best = 0;
    let mut streak = 0;
    for &result in results {
        match result {
            Some(true) => streak += 1,
            Some(false) => streak = 0,
            None => {}
        }
        // A streak that lasts to the end of the game meets no wrong guess, so it is not enough to
        // compare in that arm. Comparing there and once more after the loop would also do.
        if streak > best {
            best = streak;
        }
    }
    best
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

/// Two each of the cards 1 to 6, in a random order.
fn shuffled_deck(rng: &mut Xoshiro256PlusPlus) -> Vec<usize> {
    let mut hat = vec![1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6];
    let mut deck = Vec::new();
    while !hat.is_empty() {
        let index = rng.random_range(0..hat.len());
        deck.push(hat.remove(index));
    }
    deck
}

/// Asks for a guess, shows the next card, and returns the result.
fn guess(console: &mut Console, showing: usize, next: usize) -> Option<bool> {
    let says_higher = console.ask_yes_or_no("Will the next card be higher?");
    if next == showing {
        console.say(format!("Another {next}: a tie."));
        None
    } else if says_higher == (next > showing) {
        console.say(format!("A {next}: right!"));
        Some(true)
    } else {
        console.say(format!("A {next}: wrong."));
        Some(false)
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut deck = shuffled_deck(&mut rng);
    let mut showing = deck.remove(0);
    let mut results = Vec::new();
    console.say("The deck has two each of the cards 1 to 6.");

    loop {
        let chance = chance_of_higher(&deck, showing);
        match deal(&mut deck) {
            Some(next) => {
                console.say(format!("[{showing}] {}", advice(chance)));
                results.push(guess(console, showing, next));
                showing = next;
            }
            None => break,
        }
    }
    console.say(format!("The deck is empty. Your best streak: {}", best_streak(&results)));
}

fn main() {
    gridquest::console::run(play);
}
