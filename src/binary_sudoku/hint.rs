//! Helping a player who is stuck.

use super::solver::some_solution;
use super::{Deduction, Game, Spelling, Symbol, deduce};
use crate::coordinates::Point;

/// What to do next.
///
/// ```
/// use gridquest::binary_sudoku::{Game, Spelling};
/// use gridquest::coordinates::Point;
///
/// let hint = Game::new("11..\n....\n....\n....".parse()?)?.hint().unwrap();
/// assert_eq!(hint.cell(), Point::new(2, 0));
/// assert_eq!(hint.words(Spelling::Letters), "(2, 0) is an O: it is next to two Xs in row 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This entry breaks no rule yet, but it leads to no solution.
    Mistake(Point),
    /// This follows from the board.
    Step(Deduction),
    /// Nothing follows from any one line, but a solution has this symbol in this cell.
    #[doc(alias = "Reveal")]
    Peek(Point, Symbol),
}

impl Hint {
    /// The cell that it is about.
    pub fn cell(self) -> Point {
        match self {
            Hint::Mistake(cell) | Hint::Peek(cell, _) => cell,
            Hint::Step(step) => step.cell,
        }
    }

    /// The hint and its reason, in either spelling.
    #[doc(alias = "message")]
    pub fn words(self, spelling: Spelling) -> String {
        match self {
            Hint::Mistake(cell) => {
                format!("{cell} is a mistake: it breaks no rule yet, but it leads to a dead end")
            }
            Hint::Step(step) => step.words(spelling),
            Hint::Peek(cell, symbol) => format!(
                "{cell} can be {}: no one line shows it, but a solution lies that way",
                spelling.one(symbol)
            ),
        }
    }
}

impl Game {
    /// A mistake if there is one, or else the easiest next step. A game that is won has none.
    ///
    /// ```
    /// # use gridquest::binary_sudoku::Game;
    /// assert_eq!(Game::new("10\n01".parse()?)?.hint(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Option<Hint> {
        // The entries go back on one by one, with a solution in hand that agrees with all so far.
        let mut so_far = self.puzzle().clone();
        let mut solution = some_solution(&so_far)?;
        for cell in self.puzzle().blanks().filter(|&cell| self.board()[cell].is_some()) {
            so_far[cell] = self.board()[cell];
            if solution[cell] != so_far[cell] {
                let Some(another) = some_solution(&so_far) else {
                    return Some(Hint::Mistake(cell));
                };
                solution = another;
            }
        }
        let blank = self.board().blanks().next()?;
        let peek = Hint::Peek(blank, solution[blank]?);
        Some(deduce(self.board()).map_or(peek, Hint::Step))
    }
}
