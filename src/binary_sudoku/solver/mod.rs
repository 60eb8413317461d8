//! Solving and counting: deduce what follows, and guess only when nothing does.

pub mod bitboard;
pub mod bits;
mod search;
pub mod whole_line;

use std::ops::ControlFlow;

use super::{Board, Symbol};
use bitboard::Bitboard;
use search::{Leaf, Search};

/// How many solutions a puzzle has.
///
/// ```
/// use gridquest::binary_sudoku::{Solutions, solve};
///
/// assert_eq!(solve(&"11\n..".parse()?), Solutions::None);
/// assert_eq!(solve(&"1.\n..".parse()?), Solutions::One("10\n01".parse()?));
/// assert!(matches!(solve(&"..\n..".parse()?), Solutions::Many(..)));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions {
    /// There is none. If the givens themselves break a rule, [`Board::check`] says which.
    None,
    /// There is this one, and no other.
    One(Board),
    /// There are these two, and perhaps more.
    Many(Board, Board),
}

/// Solves a puzzle, and proves whether the solution is the only one.
///
/// ```
/// use gridquest::binary_sudoku::{Solutions, solve};
///
/// let solution = "1100\n0011\n1010\n0101".parse()?;
/// assert_eq!(solve(&"11..\n..11\n1.1.\n....".parse()?), Solutions::One(solution));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn solve(puzzle: &Board) -> Solutions {
    match &Search::new(&mut alternating()).find(&Bitboard::new(puzzle), 2)[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only.board()),
        [first, second, ..] => Solutions::Many(first.board(), second.board()),
    }
}

/// The exact number of solutions. They are counted one by one, so a large board with few givens
/// takes longer than anyone can wait. [`count_while`] can give up.
///
/// ```
/// use gridquest::binary_sudoku::{Board, Side, count};
///
/// assert_eq!(count(&Board::empty(Side::new(4)?)), 72);
/// # Ok::<(), gridquest::binary_sudoku::SideError>(())
/// ```
pub fn count(puzzle: &Board) -> u64 {
    count_while(puzzle, |_| true).expect("nothing stops the count")
}

/// Counts like [`count`], and tells `keep_going` the number so far many times a second. Once that
/// answers `false`, the count ends with `None`.
///
/// ```
/// use gridquest::binary_sudoku::{Board, Side, count_while};
///
/// assert_eq!(count_while(&Board::empty(Side::new(30)?), |so_far| so_far < 100), None);
/// assert_eq!(count_while(&Board::empty(Side::new(2)?), |so_far| so_far < 100), Some(2));
/// # Ok::<(), gridquest::binary_sudoku::SideError>(())
/// ```
pub fn count_while(puzzle: &Board, mut keep_going: impl FnMut(u64) -> bool) -> Option<u64> {
    let (mut solutions, mut leaves) = (0, 0_u64);
    let outcome = Search::new(&mut alternating()).explore(Bitboard::new(puzzle), &mut |leaf| {
        solutions += u64::from(matches!(leaf, Leaf::Solution(_)));
        leaves += 1;
        match leaves.is_multiple_of(1024) && !keep_going(solutions) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    outcome.is_continue().then_some(solutions)
}

/// One solution, if there is any.
pub fn some_solution(puzzle: &Board) -> Option<Board> {
    solution_with(puzzle, alternating())
}

/// One solution, with `tie_break` to choose between equally good guesses.
pub fn solution_with(puzzle: &Board, mut tie_break: impl FnMut() -> Symbol) -> Option<Board> {
    Search::new(&mut tie_break).find(&Bitboard::new(puzzle), 1).first().map(Bitboard::board)
}

/// Breaks ties with no randomness, so that a puzzle always gets the same answer.
fn alternating() -> impl FnMut() -> Symbol {
    let mut symbol = Symbol::Zero;
    move || {
        symbol = symbol.other();
        symbol
    }
}
