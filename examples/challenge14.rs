// Challenge 14: The towers of Hanoi

use gridquest::console::Console;

// Task 1: MoveError (write, 1 point)
// `MoveError::TooLarge(2)` gives `TooLarge(2)`.
// Define a public enum `MoveError` for the three reasons to refuse a move. `NoSuchPeg` carries the
// number of a peg, `EmptyPeg` carries nothing, and `TooLarge` carries the size of the disc that
// was to be moved. Both numbers are `usize`s, in round brackets.

/// Unlike a `String`, an enum lets the caller tell the reasons apart, and choose its own words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoveError {
    NoSuchPeg(usize),
    EmptyPeg,
    TooLarge(usize),
}

// End of task 1.

// Task 2: Towers (write, 4 points)
// `towers::Towers::new(3).peg(0)` gives `[3, 2, 1]`.
// Write a module `towers`, in place, with a public struct `Towers` whose fields are private. It has
// the pegs 0, 1 and 2. Its invariant is that no disc is ever lost, or lies on a smaller one. All
// the numbers in its API are `usize`s:
//
// - `Towers::new` takes a number of discs. Their sizes count from 1, and all start on peg 0.
// - `peg` takes 0, 1 or 2, and returns the sizes on that peg as a slice, from the bottom up.
// - `is_solved` returns whether all the discs are on peg 2.
// - `move_disc` takes two pegs, and moves the top disc of the first to the second. It returns a
//   `Result` with `()` or the first `MoveError` of task 1 that applies. If neither peg exists, it
//   names the first. A refused move changes nothing. To put a disc back on its own peg is allowed.
//
// A `Vec` has the methods `last` (https://doc.rust-lang.org/std/vec/struct.Vec.html#method.last)
// and `pop` (https://doc.rust-lang.org/std/vec/struct.Vec.html#method.pop). Inside your module,
// `use super::MoveError;` imports the enum.

/// The game is outside this module, so only these methods can touch the pegs.
mod towers {
    use super::MoveError;

    pub struct Towers {
        // The top of a peg is the end of its list, where `push` and `pop` work.
        pegs: [Vec<usize>; 3],
    }

    impl Towers {
        pub fn new(discs: usize) -> Towers {
            let first = (0..discs).map(|below| discs - below).collect();
            Towers { pegs: [first, Vec::new(), Vec::new()] }
        }

        pub fn peg(&self, number: usize) -> &[usize] {
            &self.pegs[number]
        }

        pub fn is_solved(&self) -> bool {
            // The invariant says that the discs are all somewhere, and in order.
            self.pegs[0].is_empty() && self.pegs[1].is_empty()
        }

        /// Checks first and changes afterwards. To `pop` first would lose a refused disc.
        pub fn move_disc(&mut self, from: usize, to: usize) -> Result<(), MoveError> {
            for number in [from, to] {
                if number >= self.pegs.len() {
                    return Err(MoveError::NoSuchPeg(number));
                }
            }
            // The `&` copies the size out, so that the pegs do not stay borrowed.
            let Some(&disc) = self.pegs[from].last() else { return Err(MoveError::EmptyPeg) };
            if self.pegs[to].iter().any(|&below| below < disc) {
                return Err(MoveError::TooLarge(disc));
            }
            self.pegs[from].pop();
            self.pegs[to].push(disc);
            Ok(())
        }
    }
}

// End of task 2.

// Task 3: enter (fix, 3 points)
// After `let mut scoreboard = Scoreboard { scores: Vec::new() };`,
// `enter(&mut scoreboard, Score { name: String::from("Owl"), moves: 7 })`
// gives `"The first record is 7 moves."`.
// `enter` adds a score to the scoreboard, and says how it compares with the record as it stood
// before. It does not compile. Fix it without making a copy of any name, and keep its messages.

/// `best` returns a reference into the scoreboard, so we must finish with it before `add`. The
/// message owns its text, and borrows nothing. Calling `best` after `add` would compile too, but a
/// new record would then be compared with itself.
fn enter(scoreboard: &mut Scoreboard, score: Score) -> String {
    let message = match scoreboard.best() {
        Some(old) if old.moves <= score.moves => format!("{} keeps the record.", old.name),
        Some(old) => format!("That beats the record of {}!", old.name),
        None => format!("The first record is {} moves.", score.moves),
    };
    scoreboard.add(score);
    message
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

struct Score {
    name: String,
    moves: usize,
}

struct Scoreboard {
    scores: Vec<Score>,
}

impl Scoreboard {
    /// The score with the fewest moves. Of equal ones, the oldest.
    fn best(&self) -> Option<&Score> {
        self.scores.iter().min_by_key(|score| score.moves)
    }

    fn add(&mut self, score: Score) {
        self.scores.push(score);
    }
}

/// `get` is like an index, but returns `None` past the end. `:^15` centres text in 15 columns.
fn draw(towers: &towers::Towers, discs: usize) -> String {
    let mut picture = String::new();
    for row in 1..=discs {
        picture.push('\n');
        for number in 0..3 {
            let disc = match towers.peg(number).get(discs - row) {
                Some(&size) => "=".repeat(2 * size + 1),
                None => String::from("|"),
            };
            picture.push_str(&format!("{disc:^15}"));
        }
    }
    format!("{picture}\n{:^15}{:^15}{:^15}\n", 0, 1, 2)
}

/// Plays one puzzle, and returns how many moves it took. `None` means that the player left.
fn solve(console: &mut Console, discs: usize) -> Option<usize> {
    let mut towers = towers::Towers::new(discs);
    let mut moves = 0;
    while !towers.is_solved() {
        console.say(draw(&towers, discs));
        let (from, to) = console.ask_pair("From which peg, to which?")?;
        match towers.move_disc(from, to) {
            Ok(()) => moves += 1,
            Err(MoveError::NoSuchPeg(number)) => console.say(format!("There is no peg {number}.")),
            Err(MoveError::EmptyPeg) => console.say("That peg is empty."),
            Err(MoveError::TooLarge(size)) => console.say(format!("Disc {size} is too large.")),
        }
    }
    console.say(draw(&towers, discs));
    Some(moves)
}

pub fn play(console: &mut Console) {
    console.say("Move all the discs to peg 2. No disc may lie on a smaller one.");
    let discs = console.ask_number_in("How many discs (2 to 6)?", 2..=6, 3);
    let mut scoreboard = Scoreboard { scores: Vec::new() };
    while let Some(moves) = solve(console, discs) {
        let name = format!("Player {}", scoreboard.scores.len() + 1);
        console.say(format!("{name} took {moves} moves."));
        console.say(enter(&mut scoreboard, Score { name, moves }));
        if !console.ask_yes_or_no("Another player?") {
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
