//! Checks for challenge 14.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

pub mod moveerror {
    use super::*;

    // Wanted: an enum `MoveError` with the variants `NoSuchPeg` and `TooLarge`, each with a `usize`
    // in round brackets, and `EmptyPeg` with nothing.
    fn errors(number: usize) -> [yours::MoveError; 3] {
        use yours::MoveError::{EmptyPeg, NoSuchPeg, TooLarge};
        [NoSuchPeg(number), EmptyPeg, TooLarge(number)]
    }

    // Wanted: a `MoveError` with those three variants and no others.
    pub fn describe(error: yours::MoveError) -> String {
        match error {
            yours::MoveError::NoSuchPeg(number) => format!("Err(NoSuchPeg({number}))"),
            yours::MoveError::EmptyPeg => "Err(EmptyPeg)".to_string(),
            yours::MoveError::TooLarge(size) => format!("Err(TooLarge({size}))"),
        }
    }

    /// Each variant keeps its number.
    pub fn check(task: Task) {
        task.check([], 0..9_usize, |case, n| {
            case.show(format!("each variant of MoveError, with the number {n}"));
            let expected = format!("Err(NoSuchPeg({n})) Err(EmptyPeg) Err(TooLarge({n}))");
            same(expected, errors(n).map(describe).join(" "))
        });
    }
}

pub mod towers {
    // Wanted: the enum of task 1.
    use super::moveerror::describe;
    use super::*;

    // Private: Towers

    // Wanted: a module `towers` with a public struct `Towers` in it.
    type Towers = yours::towers::Towers;

    // Wanted: a public function `Towers::new` that takes a `usize` and returns a `Towers`.
    fn new(discs: usize) -> Towers {
        Towers::new(discs)
    }

    // Wanted: a public method `peg` that takes `&self` and a `usize`, and returns a slice of
    // `usize`.
    fn peg(towers: &Towers, number: usize) -> &[usize] {
        towers.peg(number)
    }

    // Wanted: a public method `is_solved` that takes `&self` and returns a `bool`.
    fn is_solved(towers: &Towers) -> bool {
        towers.is_solved()
    }

    // Wanted: a public method `move_disc` that takes `&mut self` and two `usize`s, and returns a
    // `Result` with `()` or a `MoveError`.
    fn move_disc(towers: &mut Towers, from: usize, to: usize) -> String {
        towers.move_disc(from, to).map_or_else(describe, |()| "Ok(())".to_string())
    }

    /// The rules, kept another way: the peg of each disc, the smallest disc first.
    fn expected_move(places: &mut [usize], from: usize, to: usize) -> String {
        let top = |peg| places.iter().position(|&place| place == peg);
        match (top(from), top(to)) {
            _ if from > 2 => format!("Err(NoSuchPeg({from}))"),
            _ if to > 2 => format!("Err(NoSuchPeg({to}))"),
            (None, _) => "Err(EmptyPeg)".to_string(),
            (Some(disc), Some(below)) if below < disc => format!("Err(TooLarge({}))", disc + 1),
            (Some(disc), _) => {
                places[disc] = to;
                "Ok(())".to_string()
            }
        }
    }

    fn state(pegs: [Vec<usize>; 3], is_solved: bool) -> String {
        format!("pegs {:?} {:?} {:?}, is_solved {is_solved}", pegs[0], pegs[1], pegs[2])
    }

    fn expected_state(places: &[usize]) -> String {
        let sizes = |peg| (1..=places.len()).rev().filter(|size| places[size - 1] == peg).collect();
        state([0, 1, 2].map(sizes), places.iter().all(|&peg| peg == 2))
    }

    fn actual_state(towers: &Towers) -> String {
        state([0, 1, 2].map(|number| peg(towers, number).to_vec()), is_solved(towers))
    }

    /// Only legal moves change the pegs.
    pub fn check(task: Task) {
        let examples = [
            (2, vec![(0, 1), (0, 2), (1, 2)]),
            (2, vec![(0, 1), (0, 1)]),
            (2, vec![(1, 0), (0, 0), (1, 1)]),
            (2, vec![(3, 0), (0, 3), (1, 4), (5, 4)]),
            (1, vec![(0, 1), (1, 2), (2, 0)]),
            (5, vec![(0, 1), (0, 2), (1, 0), (2, 0)]),
        ];
        let peg = || prop_oneof![9 => 0..3_usize, 1 => 3..5_usize];
        let random = (1..5_usize, vec((peg(), peg()), 0..30));
        task.check(examples, random, |case, (discs, moves)| {
            let mut calls = format!("Towers::new({discs})");
            case.show(calls.clone());
            let (mut towers, mut places) = (new(discs), vec![0; discs]);
            same(expected_state(&places), actual_state(&towers))?;
            for (from, to) in moves {
                calls += &format!("\nmove_disc({from}, {to})");
                case.show(format!("{calls}\nBefore the last call: {}", expected_state(&places)));
                let expected = expected_move(&mut places, from, to);
                let got = move_disc(&mut towers, from, to);
                same(
                    format!("{expected}, and then {}", expected_state(&places)),
                    format!("{got}, and then {}", actual_state(&towers)),
                )?;
            }
            Ok(())
        });
    }
}

pub mod enter {
    use super::*;

    // Wanted: a function `enter` that takes a `&mut Scoreboard` and a `Score`, and returns a
    // `String`. Leave those two structs as they were.
    fn enter(earlier: &[usize], moves: usize) -> (String, Vec<usize>) {
        let score = |(n, &moves)| yours::Score { name: format!("Player {n}"), moves };
        let mut board = yours::Scoreboard { scores: (1..).zip(earlier).map(score).collect() };
        let message = yours::enter(&mut board, score((earlier.len() + 1, &moves)));
        (message, board.scores.iter().map(|score| score.moves).collect())
    }

    // Wanted: the structs `Score` and `Scoreboard`, as they were.
    /// A copy of a long name is freed as a block of just its size. A message is larger.
    fn copies_the_name(moves: usize, is_old_name_long: bool) -> bool {
        let name = |is_long| "x".repeat(if is_long { 10_000 } else { 1 });
        let old = yours::Score { name: name(is_old_name_long), moves: 9 };
        let mut board = yours::Scoreboard { scores: vec![old] };
        let new = yours::Score { name: name(!is_old_name_long), moves };
        let (_message, memory) = memory_use(|| yours::enter(&mut board, new));
        (10_000..11_000).contains(&memory.bytes_deallocated)
    }

    /// A score is compared with the old record and kept.
    pub fn check(task: Task) {
        let examples = [(vec![], 9), (vec![9], 7), (vec![9], 9), (vec![9, 7], 8)];
        let random = (vec(7..12_usize, 0..5), 7..12_usize);
        task.check(examples, random, |case, (earlier, moves)| {
            case.show(format!("enter for {moves} moves, when the scores so far are {earlier:?}"));
            let expected = match earlier.iter().zip(1..).min() {
                None => format!("The first record is {moves} moves."),
                Some((&old, n)) if moves < old => format!("That beats the record of Player {n}!"),
                Some((_, n)) => format!("Player {n} keeps the record."),
            };
            let (message, scores) = enter(&earlier, moves);
            same(expected, message)?;
            case.end();
            if every_time(|| copies_the_name(moves, true))
                || every_time(|| copies_the_name(moves, false))
            {
                return wrong("no copy of a name", "a copy that is thrown away afterwards");
            }
            let all = [earlier, vec![moves]].concat();
            same(
                format!("the scores {all:?} afterwards"),
                format!("the scores {scores:?} afterwards"),
            )
        });
    }
}
