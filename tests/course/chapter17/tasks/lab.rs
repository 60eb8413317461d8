//! Checks for chapter 17.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod puzzles;
}

use std::collections::HashSet;

use gridquest::binary_sudoku::{self as library, Level, Reason};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::puzzles::*;

use super::chapter::{self, Board, PUZZLE, Point, Size, Symbol, blanks, read_board, with};
use crate::check::*;

/// A symbol is forced when the other breaks a rule.
pub fn check_forced(task: Task) {
    let examples = ["x. ..", "o. ..", ".. ..", "xx.. .... .... ....", "x... .... x... ...."];
    task.with_cases(100).check(examples.map(read_board), solvable(4, 0.4), |case, board| {
        blanks(&board).into_iter().try_for_each(|point| {
            case.show(format!("forced for {point} on this board\n{}", drawn(&board)));
            let refuses =
                |symbol| library_board(&with(&board, point, Some(symbol))).check().is_err();
            let expected = match (refuses(Symbol::X), refuses(Symbol::O)) {
                (true, _) => Some(Symbol::O),
                (_, true) => Some(Symbol::X),
                _ => None,
            };
            let got = chapter::forced(&board, point).map(|(symbol, _)| symbol);
            same(format!("{expected:?}"), format!("{got:?}"))
        })
    });
}

/// The board after all of the library's easy steps, which are the ones that the chapter takes.
fn after_easy_steps(board: &Board) -> Board {
    let mut board = library_board(board);
    while let Some(step) = library::deduce(&board)
        && matches!(step.reason, Reason::Pair | Reason::Gap | Reason::Half(_))
    {
        board[step.cell] = Some(step.symbol);
    }
    chapter_board(&board)
}

/// Deducing goes on until nothing is forced.
pub fn check_deduce(task: Task) {
    let examples = [".. ..", "x. ..", ".. .x", PUZZLE].map(read_board);
    task.with_cases(200).check(examples, solvable(4, 0.3), |case, board| {
        case.show(format!("deduce for this board\n{}", drawn(&board)));
        same(drawn(&after_easy_steps(&board)), drawn(&chapter::deduce(&board)))
    });
}

fn solutions(board: &Board, wanted: usize, seed: u64) -> Vec<Board> {
    chapter::solutions(board, wanted, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

fn solves(solution: &Board, board: &Board) -> bool {
    let side = board.len();
    let mut pairs = board.iter().flatten().zip(solution.iter().flatten());
    solution.len() == side
        && solution.iter().all(|row| row.len() == side)
        && pairs.all(|(given, cell)| given.is_none() || given == cell)
        && library_board(solution).is_solved()
}

/// The search finds as many solutions as are wanted.
pub fn check_solutions(task: Task) {
    let empty = ".... .... .... ....";
    let dead_end = "xo.. xo.. ..o. ..o.";
    let examples =
        [(".. ..", 5), (".. ..", 1), (".. ..", 0), ("xx ..", 1), (dead_end, 2), (empty, 99)];
    let examples = examples.map(|(text, wanted)| (read_board(text), wanted));
    task.with_cases(60).check(
        examples,
        (solvable(4, 0.25), 0..4_usize),
        |case, (board, wanted)| {
            case.show(format!(
                "solutions, with {wanted} wanted, for this board\n{}",
                drawn(&board)
            ));
            let found = solutions(&board, wanted, 1);
            for (index, one) in found.iter().enumerate() {
                if !solves(one, &board) {
                    return wrong(
                        "only full boards that keep the rules and the givens",
                        drawn(one),
                    );
                }
                if found[..index].contains(one) {
                    return wrong("different solutions", format!("this one twice{}", drawn(one)));
                }
            }
            let total = library::count(&library_board(&board)) as usize;
            same(format!("a list of {}", total.min(wanted)), format!("a list of {}", found.len()))?;

            if total > 1 && board.len() == 2 {
                let first = |seed| solutions(&board, 1, seed).first().map(|one| drawn(one));
                if (0..40).map(first).collect::<HashSet<_>>().len() == 1 {
                    return wrong(
                        "another first solution for some other seed",
                        "always the same one",
                    );
                }
            }
            Ok(())
        },
    );
}

/// Digging keeps only the givens that are needed.
pub fn check_dig(task: Task) {
    let points = |side| Size::new(side, side).points().collect::<Vec<_>>();
    let examples =
        [(read_board("xo ox"), points(2)), (read_board("xo ox"), vec![Point::new(1, 0)])];
    let random = (full_boards(4), Just(points(4)).prop_shuffle());
    task.with_cases(40).check(examples, random, |case, (full, order)| {
        let names: Vec<String> = order.iter().map(Point::to_string).collect();
        case.show(format!("dig in the order {}\n{}", names.join(" "), drawn(&full)));
        let mut expected = full.clone();
        for &point in &order {
            let fewer = with(&expected, point, None);
            if Level::of(&library_board(&fewer)) == Some(Level::Easy) {
                expected = fewer;
            }
        }
        same(drawn(&expected), drawn(&chapter::dig(&full, &order)))
    });
}
