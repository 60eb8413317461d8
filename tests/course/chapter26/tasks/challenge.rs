//! Checks for challenge 26.

use std::cmp::Ordering;
use std::collections::HashSet;

use proptest::prelude::*;

use super::yours;
use crate::check::*;

type Board = [usize; 9];

const SOLVED: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// The boards that need 0 moves, then those that need 1, and so on, by breadth-first search.
fn rings(count: usize) -> Vec<Vec<Board>> {
    let (mut rings, mut found) = (vec![vec![SOLVED]], HashSet::from([SOLVED]));
    while rings.len() < count {
        let mut ring = Vec::new();
        for board in &rings[rings.len() - 1] {
            let across = [0, 1, 3, 4, 6, 7].map(|left| (left, left + 1));
            for (a, b) in (0..6).map(|top| (top, top + 3)).chain(across) {
                let mut next = *board;
                next.swap(a, b);
                if (board[a] == 0 || board[b] == 0) && found.insert(next) {
                    ring.push(next);
                }
            }
        }
        rings.push(ring);
    }
    rings
}

fn draw(board: Board) -> String {
    let row = |row: &[usize]| format!("\n  {} {} {}", row[0], row[1], row[2]).replace('0', ".");
    board.chunks(3).map(row).collect()
}

pub mod candidate {
    use super::*;

    // Wanted: a struct `Candidate` with just the fields `g` and `h`, each a `usize`, and `board`, a
    // `Board`.
    fn make(g: usize, h: usize, board: Board) -> yours::Candidate {
        yours::Candidate { g, h, board }
    }

    // Wanted: a `Candidate` that implements `Ord`, and so also `PartialOrd`, `Eq` and `PartialEq`.
    pub fn ordered(g: usize, h: usize, board: Board) -> impl Ord {
        make(g, h, board)
    }

    /// A heap pops the least f and then the least h.
    pub fn check(task: Task) {
        let boards = rings(2).concat();
        let examples = [[(1, 2, 0), (4, 3, 0)], [(5, 1, 0), (1, 7, 0)], [(1, 3, 0), (3, 1, 0)]];
        let one = || (0..5_usize, 0..5_usize, 0..boards.len());
        let examples = examples.into_iter().chain([[(2, 2, 0), (2, 2, 1)]]);
        task.check(examples, [one(), one()], |case, pair| {
            let [first, second] = pair.map(|(g, h, board)| {
                format!("g = {g}, h = {h}, so f = {}, and the board {:?}", g + h, boards[board])
            });
            case.show(format!("two candidates\n\na: {first}\nb: {second}"));
            let [a, b] = pair.map(|(g, h, board)| ordered(g, h, boards[board]));
            let order = a.cmp(&b);
            let said = |order| match order {
                Ordering::Greater => "a.cmp(&b) is Greater, so a heap pops a first",
                Ordering::Less => "a.cmp(&b) is Less, so a heap pops b first",
                Ordering::Equal => "a.cmp(&b) is Equal",
            };
            let [key_a, key_b] = pair.map(|(g, h, _)| (g + h, h));
            if key_a != key_b {
                let expected = if key_a < key_b { Ordering::Greater } else { Ordering::Less };
                same(said(expected), said(order))?;
            }
            let partial = |order| format!("a.partial_cmp(&b) is {order:?}");
            if a.partial_cmp(&b) != Some(order) {
                let expected = format!("{}, to agree with cmp", partial(Some(order)));
                return wrong(expected, partial(a.partial_cmp(&b)));
            }
            if (a == b) != order.is_eq() {
                let got = format!("a == b is {}, but a.cmp(&b) is {order:?}", a == b);
                return wrong("cmp says Equal just when == is true", got);
            }
            let back = |order| format!("b.cmp(&a) is {order:?}");
            same(back(order.reverse()), back(b.cmp(&a)))
        });
    }
}

pub mod boarderror {
    use super::*;

    // Wanted: an enum `BoardError` with the variants `NotATile`, which holds a `char`,
    // `WrongLength` and `Missing`, which each hold a `usize`, and `Unsolvable`.
    fn errors(key: char, length: usize, digit: usize) -> [yours::BoardError; 4] {
        use yours::BoardError::{Missing, NotATile, Unsolvable, WrongLength};
        [NotATile(key), WrongLength(length), Missing(digit), Unsolvable]
    }

    // Wanted: a `BoardError` that implements `Display`.
    fn message(error: &yours::BoardError) -> String {
        error.to_string()
    }

    // Wanted: a `BoardError` that implements `std::error::Error`, which needs `Debug` too.
    fn debug(error: &yours::BoardError) -> String {
        format!("{:?}", error as &dyn std::error::Error)
    }

    /// Each message is its own and shows what the error holds.
    pub fn check(task: Task) {
        let examples = [('?', 4, 4), ('\x1b', 12, 7)];
        let keys = prop::sample::select(vec!['x', '9', '%', 'Q']);
        task.check(examples, (keys, 0..30_usize, 0..9_usize), |case, (key, length, digit)| {
            let held = [key.to_string(), length.to_string(), digit.to_string(), String::new()];
            let mut messages = Vec::new();
            for (error, held) in errors(key, length, digit).iter().zip(held) {
                case.show(format!("the message of BoardError::{}", debug(error)));
                let text = message(error);
                let got = format!("{text:?}");
                if text.trim().is_empty() || text == debug(error) {
                    return wrong("words for a player to read", got);
                } else if text.contains(char::is_control) {
                    let got = "a message with a raw control character, which a terminal would obey";
                    return wrong("one line, with any control character escaped", got);
                } else if held != "\x1b" && !text.contains(&held) {
                    return wrong(format!("a message with {held} in it"), got);
                } else if messages.contains(&text) {
                    return wrong("a message that no other variant has", got);
                }
                messages.push(text);
            }
            Ok(())
        });
    }
}

pub mod solve {
    // Wanted: the struct of task 1, with its order.
    #[allow(unused_imports)]
    use super::candidate::ordered;
    use super::*;

    // Wanted: a function `solve` that takes a `Board`, and returns an `Option<(usize, usize)>`.
    fn solve(board: Board) -> Option<(usize, usize)> {
        yours::solve(board)
    }

    // Wanted: a function `heuristic` that takes a `Board`, and returns a `usize`.
    fn heuristic(board: Board) -> usize {
        yours::heuristic(board)
    }

    /// It finds the fewest moves and expands few boards.
    pub fn check(task: Task) {
        let rings = rings(19);
        let boards = rings.concat();
        let examples =
            [[7, 1, 3, 2, 5, 6, 8, 0, 4], [8, 1, 3, 2, 5, 6, 4, 0, 7], boards[1], SOLVED];
        let random = (0..boards.len()).prop_map(|index| boards[index]);
        task.with_cases(100).check(examples, random, |case, board| {
            case.show(format!("solve({board:?})\n{}", draw(board)));
            let fewest = rings.iter().position(|ring| ring.contains(&board)).unwrap();
            let Some((moves, expanded)) = solve(board) else {
                return wrong(format!("{fewest} moves"), "None");
            };
            same(format!("{fewest} moves"), format!("{moves} moves"))?;
            let limit = rings[..fewest].iter().map(Vec::len).sum::<usize>() / 2;
            if fewest >= 12 && expanded > limit {
                let expected = format!("at most {limit} boards expanded: half of breadth-first");
                return wrong(expected, format!("{expanded} boards expanded"));
            }
            if heuristic(board) > fewest {
                let expected = format!("a heuristic of at most {fewest}, the fewest moves");
                return wrong(expected, heuristic(board));
            }
            Ok(())
        });
    }
}
