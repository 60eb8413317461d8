// Challenge 15: Rock, paper, scissors

use gridquest::console::Console;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    /// The hand that beats this one.
    fn beaten_by(self) -> Hand {
        match self {
            Hand::Rock => Hand::Paper,
            Hand::Paper => Hand::Scissors,
            Hand::Scissors => Hand::Rock,
        }
    }
}

// Task 1: Bot (write, 2 points)
// Define a trait `Bot` with three methods. `name` only reads the bot, and returns a string slice.
// `choose` may change the bot, and returns the `Hand` that it plays next. `observe` may change the
// bot too. It takes the `Hand` that the opponent has just played, and returns nothing. A bot that
// does not care about its opponent must be able to leave `observe` out.

/// `choose` is not told the opponent's hand, so no bot can cheat.
trait Bot {
    fn name(&self) -> &str;

    fn choose(&mut self) -> Hand;

    /// A default method. The `_` says that this body has no use for the hand.
    fn observe(&mut self, _: Hand) {}
}

// End of task 1.

// Task 2: Cycler (write, 2 points)
// After `let mut bot = Cycler::new();`, `[bot.choose(), bot.choose()]` gives `[Rock, Paper]`.
// Define a struct `Cycler` that implements `Bot`, and whose `name` is up to you. It plays rock,
// then paper, then scissors, and then starts again, whatever its opponent does. `Cycler::new` is no
// part of the trait, so it goes in an `impl Cycler` of its own. It takes no arguments, and returns
// one that has not played yet.

/// It remembers its next hand. A count of its rounds would do as well.
struct Cycler {
    next: Hand,
}

// `new` is not a method of the trait, so it has an `impl` block of its own.
impl Cycler {
    fn new() -> Cycler {
        Cycler { next: Hand::Rock }
    }
}

impl Bot for Cycler {
    fn name(&self) -> &str {
        "The cycler"
    }

    fn choose(&mut self) -> Hand {
        let hand = self.next;
        self.next = hand.beaten_by();
        hand
    }
}

// End of task 2.

// Task 3: Tracker (write, 2 points)
// After `let mut bot = Tracker::new(); bot.observe(Hand::Paper);`, `bot.choose()` gives `Scissors`.
// Define a struct `Tracker` that implements `Bot`, again with a `new` and a `name`. It expects the
// hand that it has observed most often, and plays the hand that beats that one. In a tie it expects
// rock before paper, and paper before scissors. So it opens with paper.

/// It keeps all that it has seen, and counts when it must choose. Three counters would do too.
struct Tracker {
    seen: Vec<Hand>,
}

impl Tracker {
    fn new() -> Tracker {
        Tracker { seen: Vec::new() }
    }
}

impl Bot for Tracker {
    fn name(&self) -> &str {
        "The tracker"
    }

    fn choose(&mut self) -> Hand {
        let times = |hand: Hand| self.seen.iter().filter(|&&old| old == hand).count();
        let mut expected = Hand::Rock;
        for hand in [Hand::Paper, Hand::Scissors] {
            // With `>` the earlier hand wins a tie. `max_by_key` would give it to the later one.
            if times(hand) > times(expected) {
                expected = hand;
            }
        }
        expected.beaten_by()
    }

    fn observe(&mut self, hand: Hand) {
        self.seen.push(hand);
    }
}

// End of task 3.

// Task 4: play_match (write, 2 points)
// `play_match(&mut Cycler::new(), &mut Tracker::new(), 1)` gives `(0, 1)`.
// Write a function `play_match` that takes mutable references to two bots, which may be of
// different types, and then a number of rounds, as a `usize`. In each round both bots choose, and
// then each observes the other's hand. Return a tuple of two `usize`s: how many rounds the first
// bot won, and how many the second did.

/// `&mut impl Bot` would do too, since each such parameter has a type of its own. One `T: Bot` for
/// both would not.
fn play_match(first: &mut dyn Bot, second: &mut dyn Bot, rounds: usize) -> (usize, usize) {
    let mut first_wins = 0;
    let mut second_wins = 0;
    for _ in 0..rounds {
        // `choose` may change a bot, so we call it once a round and keep the answer.
        let first_hand = first.choose();
        let second_hand = second.choose();
        first.observe(second_hand);
        second.observe(first_hand);
        if first_hand == second_hand.beaten_by() {
            first_wins += 1;
        } else if second_hand == first_hand.beaten_by() {
            second_wins += 1;
        }
    }
    (first_wins, second_wins)
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

/// Asks until the player names a hand. `None` means that the player has left.
fn ask_hand(console: &mut Console) -> Option<Hand> {
    loop {
        match console.ask("Rock, paper or scissors?")?.to_lowercase().as_str() {
            "r" | "rock" => return Some(Hand::Rock),
            "p" | "paper" => return Some(Hand::Paper),
            "s" | "scissors" => return Some(Hand::Scissors),
            "quit" => return None,
            _ => console.say("Type r, p, s or quit."),
        }
    }
}

pub fn play(console: &mut Console) {
    let bots: [&mut dyn Bot; 2] = [&mut Cycler::new(), &mut Tracker::new()];
    for bot in bots {
        console.say(format!("{} steps up. Win three rounds in a row.", bot.name()));
        let mut streak = 0;
        while streak < 3 {
            let Some(yours) = ask_hand(console) else { return };
            let theirs = bot.choose();
            bot.observe(yours);
            streak = if yours == theirs.beaten_by() { streak + 1 } else { 0 };
            let word = match theirs {
                Hand::Rock => "rock",
                Hand::Paper => "paper",
                Hand::Scissors => "scissors",
            };
            console.say(format!("{} plays {word}. Wins in a row: {streak}.", bot.name()));
        }
    }
    let (cycler, tracker) = play_match(&mut Cycler::new(), &mut Tracker::new(), 99);
    console.say(format!("You beat both! They play each other, and it ends {cycler} to {tracker}."));
}

fn main() {
    gridquest::console::run(play);
}
