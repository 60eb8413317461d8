// Challenge 9: The last coin

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Player {
    You,
    Parrot,
}

// Task 1: Pile (write, 3 points)
// `Pile::new(10).most()` gives `9`.
// Two players take coins from a pile in turn. The first move may take any number but the whole
// pile. Each later move may take up to twice as many as the move before it. Define a struct `Pile`
// for this game, with whatever fields you need, and an `impl` block. `Pile::new` takes the number
// of coins, which is at least 2. The method `coins` returns how many are left, and the method
// `most` returns the most that the next move may take. All these numbers are `usize`.

/// A game in progress. To keep the last move, as an `Option`, would do as well as the limit.
struct Pile {
    coins: usize,
    /// What the rules allow, even if there are fewer coins than that.
    limit: usize,
}

impl Pile {
    fn new(coins: usize) -> Pile {
        Pile { coins, limit: coins - 1 }
    }

    /// A method may have the name of a field. The brackets of a call tell them apart.
    fn coins(&self) -> usize {
        self.coins
    }

    /// This is worked out and not stored, so it cannot be out of date.
    fn most(&self) -> usize {
        self.limit.min(self.coins)
    }
}

// End of task 1.

// Task 2: take (write, 3 points)
// After `let mut pile = Pile::new(10); pile.take(2).unwrap();`,
// `(pile.coins(), pile.most())` gives `(8, 4)`.
// In a second `impl` block, give `Pile` a method `take` that makes a move. It takes a number of
// coins, as a `usize`, and returns a `Result` with `()` or a message in a `String`. A move takes at
// least one coin, and never more than the rules allow or the pile has. A move that is refused
// changes nothing. After a move, `coins` and `most` must be right for the next one.

impl Pile {
    /// It changes the pile, and the caller goes on using it, so the receiver is `&mut self`.
    fn take(&mut self, count: usize) -> Result<(), String> {
        // The check comes before any change, so that a refused move leaves the pile as it was.
        if count == 0 || count > self.most() {
            return Err(format!("Take at least 1, and at most {}.", self.most()));
        }
        self.coins -= count;
        self.limit = 2 * count;
        Ok(())
    }
}

// End of task 2.

// Task 3: Tally (fix, 2 points)
// After `let mut tally = Tally::new(); tally.record(Player::You);`,
// `tally.summary()` gives `"You 1, the parrot 0."`.
// The methods of `Tally` do not compile. Fix them without copying the tally or its list. Give each
// method the weakest access to the tally that lets it do its job.

/// Who has won each game so far.
struct Tally {
    winners: Vec<Player>,
}

impl Tally {
    fn new() -> Tally {
        Tally { winners: Vec::new() }
    }

    /// It changes the list, so it needs `&mut self`.
    fn record(&mut self, winner: Player) {
        self.winners.push(winner);
    }

    /// It only reads, so it borrows. With a plain `self` it would take the tally away, and
    /// `summary`, which has only borrowed the tally, cannot give that. A clone would compile, but
    /// would copy the whole list just to count it.
    fn wins(&self, player: Player) -> usize {
        let mut count = 0;
        for &winner in &self.winners {
            if winner == player {
                count += 1;
            }
        }
        count
    }

    fn summary(&self) -> String {
        format!("You {}, the parrot {}.", self.wins(Player::You), self.wins(Player::Parrot))
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

/// The parrot's secret. Take the largest Fibonacci number (1, 2, 3, 5, 8, ...) out of the pile,
/// again and again. The last one that you take out is a winning move, if the rules allow it.
fn parrot_move(pile: &Pile) -> usize {
    let mut rest = pile.coins();
    let mut part = 1;
    while rest > 0 {
        part = 1;
        let mut next = 2;
        while next <= rest {
            let sum = part + next;
            part = next;
            next = sum;
        }
        rest -= part;
    }
    if part <= pile.most() { part } else { 1 }
}

/// Plays until the pile is empty, and returns who took the last coin.
fn play_game(console: &mut Console, pile: &mut Pile) -> Player {
    loop {
        console.say(format!("{} ({})", "o".repeat(pile.coins()), pile.coins()));
        let prompt = format!("Take how many, up to {}?", pile.most());
        while let Err(message) = pile.take(console.ask_number(&prompt, 1)) {
            console.say(message);
        }
        if pile.coins() == 0 {
            return Player::You;
        }
        let count = parrot_move(pile);
        pile.take(count).expect("the parrot keeps to the rules");
        console.say(format!("The parrot takes {count}."));
        if pile.coins() == 0 {
            return Player::Parrot;
        }
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut tally = Tally::new();
    console.say("Whoever takes the last coin wins. Take up to twice what the parrot took.");
    loop {
        // The first player can win from each of these piles.
        let sizes = [14, 15, 16, 17, 18, 19, 20, 22, 23, 24, 25];
        let mut pile = Pile::new(sizes[rng.random_range(0..sizes.len())]);
        tally.record(play_game(console, &mut pile));
        console.say(format!("The pile is gone. {}", tally.summary()));
        if !console.ask_yes_or_no("Play again?") {
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
