//! Checks for challenge 9.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

fn state(coins: usize, most: usize) -> String {
    format!("coins() is {coins} and most() is {most}")
}

pub mod pile {
    use super::*;

    // Wanted: a struct `Pile`, with an associated function `new` that takes a `usize` and returns a
    // `Pile`.
    pub fn make(coins: usize) -> yours::Pile {
        yours::Pile::new(coins)
    }

    // Wanted: a method `coins` that only borrows the pile to read it, and returns a `usize`.
    fn coins(pile: &yours::Pile) -> usize {
        pile.coins()
    }

    // Wanted: a method `most` that only borrows the pile to read it, and returns a `usize`.
    pub fn read(pile: &yours::Pile) -> String {
        state(coins(pile), pile.most())
    }

    /// The first move may take all but one.
    pub fn check(task: Task) {
        task.check([10, 2], 2..40_usize, |case, coins| {
            case.show(format!("Pile::new({coins})"));
            same(state(coins, coins - 1), read(&make(coins)))
        });
    }
}

pub mod take {
    // Wanted: the struct and the methods of task 1.
    use super::pile::{make, read};
    use super::*;

    // Wanted: a method `take` of `Pile` that borrows the pile mutably, takes a `usize`, and returns
    // a `Result` with `()` or a `String`.
    fn take(pile: &mut yours::Pile, count: usize) -> &'static str {
        let result: Result<(), String> = pile.take(count);
        match result {
            Ok(()) => "Ok",
            Err(message) if message.trim().is_empty() => "Err with an empty message",
            Err(_) => "Err",
        }
    }

    /// The rules, from all the moves so far.
    fn is_allowed(start: usize, moves: &[usize], count: usize) -> bool {
        let fits = moves.iter().sum::<usize>() + count <= start;
        count > 0 && fits && moves.last().map_or(count < start, |last| count <= 2 * last)
    }

    /// A move sets the limit of the next.
    pub fn check(task: Task) {
        let examples = [
            (10, vec![2, 4]),
            (10, vec![0]),
            (10, vec![10]),
            (10, vec![1, 3, 2]),
            (10, vec![7, 4, 3, 1]),
        ];
        task.check(examples, (2..30_usize, vec(0..9_usize, 1..8)), |case, (start, counts)| {
            let mut calls = format!("Pile::new({start})");
            case.show(calls.clone());
            let (mut pile, mut moves) = (make(start), Vec::new());
            for count in counts {
                calls += &format!(", then take({count})");
                case.show(calls.clone());
                let allowed = is_allowed(start, &moves, count);
                moves.extend(allowed.then_some(count));
                let left = start - moves.iter().sum::<usize>();
                let most = (1..=start).filter(|&next| is_allowed(start, &moves, next)).count();
                let (expected, got) = (if allowed { "Ok" } else { "Err" }, take(&mut pile, count));
                same(
                    format!("{expected}, and then {}", state(left, most)),
                    format!("{got}, and then {}", read(&pile)),
                )?;
            }
            Ok(())
        });
    }
}

pub mod tally {
    use super::*;

    // Wanted: `Tally::new`, and a method `record` that borrows the tally mutably.
    fn make(games: &[bool]) -> yours::Tally {
        let mut tally = yours::Tally::new();
        for &won in games {
            tally.record(if won { yours::Player::You } else { yours::Player::Parrot });
        }
        tally
    }

    // Wanted: methods `wins` and `summary` that only borrow the tally to read it.
    fn read(tally: &yours::Tally) -> (usize, String) {
        (tally.wins(yours::Player::You), tally.summary())
    }

    /// A tally can be read again and again.
    pub fn check(task: Task) {
        task.check([vec![true, false, true]], vec(any::<bool>(), 0..8), |case, games| {
            let you = games.iter().filter(|&&won| won).count();
            let parrot = games.len() - you;
            case.show(format!("a Tally after record for You × {you} and Parrot × {parrot}"));
            let (wins, summary) = read(&make(&games));
            same(format!("You {you}, the parrot {parrot}."), summary)?;
            let long = games.repeat(1000);
            let is_copied = every_time(|| {
                let (tally, recording) = memory_use(|| make(&long[..long.len().min(1000)]));
                recording.bytes_deallocated + memory_use(|| read(&tally)).1.bytes_deallocated > 900
            });
            if is_copied {
                return wrong("no copy of the list", "a copy that is thrown away afterwards");
            }
            same(format!("wins(Player::You) is {you}"), format!("wins(Player::You) is {wins}"))
        });
    }
}
