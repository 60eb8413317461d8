//! Making puzzles: fill a board at random, then dig out all that can be deduced again.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::solver::{self, bitboard::Bitboard};
use super::{Board, Game, Level, Side, Symbol};

/// A random full board that keeps the rules.
///
/// ```
/// use gridquest::binary_sudoku::{Side, full_board};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// assert!(full_board(Side::default(), &mut rng).is_solved());
/// ```
pub fn full_board(side: Side, rng: &mut impl Rng) -> Board {
    let tie_break = || if rng.random() { Symbol::One } else { Symbol::Zero };
    solver::solution_with(&Board::empty(side), tie_break).expect("every side has full boards")
}

/// A random puzzle with exactly one solution, which the deductions of its level reach with no
/// guess. It needs every one of its givens for that.
///
/// The level below is not enough to solve it, unless the board is too small for the difference:
/// a side of 2 is always easy, and a side of 4 has no medium.
///
/// ```
/// use gridquest::binary_sudoku::{Level, Side, Solutions, generate, solve};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// let puzzle = generate(Side::new(10)?, Level::Hard, &mut rng);
/// assert!(matches!(solve(&puzzle), Solutions::One(_)));
/// assert_eq!(Level::of(&puzzle), Some(Level::Hard));
/// # Ok::<(), gridquest::binary_sudoku::SideError>(())
/// ```
pub fn generate(side: Side, level: Level, rng: &mut impl Rng) -> Board {
    let level = level.at(side);
    loop {
        let puzzle = dig(&full_board(side, rng), level, rng);
        if Level::of(&puzzle) == Some(level) {
            return puzzle;
        }
    }
}

pub(super) fn new_game(side: Side, level: Level, rng: &mut impl Rng) -> Game {
    Game::new(generate(side, level, rng)).expect("a generated puzzle has a solution")
}

/// If a cell can be deduced from the other givens, then all that followed from it still follows.
/// So each trial stops at that one cell, and need not solve the whole puzzle.
fn dig(full: &Board, level: Level, rng: &mut impl Rng) -> Board {
    let mut cells: Vec<_> = full.size().points().collect();
    cells.shuffle(rng);
    let mut givens = Bitboard::new(full);
    for cell in cells {
        let mut fewer = givens.clone();
        fewer.clear(cell);
        if fewer.reaches(cell, level) {
            givens.clear(cell);
        }
    }
    givens.board()
}
