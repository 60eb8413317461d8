//! A puzzle being played: moves, undo and redo.

use std::error::Error;
use std::fmt;

use super::solver::some_solution;
use super::{Board, Broken, Spelling, Symbol};
use crate::coordinates::Point;

/// A puzzle, and what the player has put on it. Its board never breaks a rule.
///
/// ```
/// use gridquest::binary_sudoku::{Game, Symbol};
/// use gridquest::coordinates::Point;
///
/// let mut game = Game::new("10\n0.".parse()?)?;
/// let corner = Point::new(1, 1);
/// assert!(game.put(corner, Some(Symbol::Zero)).is_err());
/// game.put(corner, Some(Symbol::One))?;
/// assert!(game.is_won() && !game.is_given(corner));
///
/// assert_eq!(game.undo(), Some(corner));
/// assert_eq!(game.board(), game.puzzle());
/// assert_eq!((game.redo(), game.redo()), (Some(corner), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    puzzle: Board,
    board: Board,
    /// For each move, its cell and what was there before.
    done: Vec<Change>,
    /// For each move that was undone, its cell and what it put there.
    undone: Vec<Change>,
}

type Change = (Point, Option<Symbol>);

impl Game {
    /// A game with these givens.
    ///
    /// # Errors
    ///
    /// The puzzle has no solution. One with several can be played, and any of them wins.
    pub fn new(puzzle: Board) -> Result<Game, NoSolution> {
        if some_solution(&puzzle).is_none() {
            return Err(NoSolution::of(&puzzle));
        }
        Ok(Game { board: puzzle.clone(), puzzle, done: Vec::new(), undone: Vec::new() })
    }

    /// The givens alone.
    pub fn puzzle(&self) -> &Board {
        &self.puzzle
    }

    /// The givens, and the player's entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Is this cell one of the givens?
    pub fn is_given(&self, cell: Point) -> bool {
        self.puzzle.size().contains(cell) && self.puzzle[cell].is_some()
    }

    /// Is the board full? It keeps the rules, so nothing more is asked.
    pub fn is_won(&self) -> bool {
        self.board.blanks().next().is_none()
    }

    /// Puts a symbol in a cell, or clears it.
    ///
    /// # Errors
    ///
    /// The move is refused, and nothing changes.
    pub fn put(&mut self, cell: Point, symbol: Option<Symbol>) -> Result<(), MoveError> {
        if !self.board.size().contains(cell) {
            return Err(MoveError::OffBoard { cell, last: self.board.side().get() - 1 });
        }
        if self.is_given(cell) {
            return Err(MoveError::Given(cell));
        }
        let back = self.apply((cell, symbol));
        if let Err(broken) = self.board.check() {
            self.apply(back);
            return Err(MoveError::Breaks(broken));
        }
        if back != (cell, symbol) {
            self.done.push(back);
            self.undone.clear();
        }
        Ok(())
    }

    /// Takes back the last move, if there is one, and names its cell.
    pub fn undo(&mut self) -> Option<Point> {
        let change = self.done.pop()?;
        let back = self.apply(change);
        self.undone.push(back);
        Some(change.0)
    }

    /// Makes the last undone move again, unless there has been a new move since.
    pub fn redo(&mut self) -> Option<Point> {
        let change = self.undone.pop()?;
        let back = self.apply(change);
        self.done.push(back);
        Some(change.0)
    }

    /// Changes a cell, and returns the change that would put it back.
    fn apply(&mut self, (cell, symbol): Change) -> Change {
        (cell, std::mem::replace(&mut self.board[cell], symbol))
    }

    /// The cells that a refused move should be shown on.
    pub(super) fn conflicts(
        &self,
        cell: Point,
        symbol: Option<Symbol>,
        why: MoveError,
    ) -> Vec<Point> {
        match why {
            MoveError::OffBoard { .. } => Vec::new(),
            MoveError::Given(_) => vec![cell],
            MoveError::Breaks(broken) => {
                let mut tried = self.board.clone();
                tried[cell] = symbol;
                broken.cells(&tried)
            }
        }
    }
}

/// Why a move is refused.
///
/// ```
/// use gridquest::binary_sudoku::{Game, Spelling, Symbol};
/// use gridquest::coordinates::Point;
///
/// let mut game = Game::new("1.\n..".parse()?)?;
/// let error = game.put(Point::new(1, 0), Some(Symbol::One)).unwrap_err();
/// assert_eq!(error.words(Spelling::Letters), "that would leave too many Xs in row 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell is not on the board.
    OffBoard {
        /// The cell.
        cell: Point,
        /// The largest x and y that there are.
        last: usize,
    },
    /// The cell is a given.
    Given(Point),
    /// The move would break this rule.
    Breaks(Broken),
}

impl MoveError {
    /// The reason, in either spelling.
    #[doc(alias = "message")]
    pub fn words(self, spelling: Spelling) -> String {
        match self {
            Self::OffBoard { cell, last } => {
                format!("{cell} is off the board: x and y run from 0 to {last}")
            }
            Self::Given(cell) => format!("{cell} is a given, and cannot be changed"),
            Self::Breaks(broken) => format!("that would leave {}", broken.words(spelling)),
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(Spelling::Digits))
    }
}

impl Error for MoveError {}

/// Why a puzzle cannot be solved.
///
/// ```
/// use gridquest::binary_sudoku::Game;
///
/// let error = Game::new("11\n..".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "no solution: the givens have too many 1s in row 0");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoSolution {
    /// The givens break this rule.
    Givens(Broken),
    /// The givens keep the rules, but no way to fill the blanks does.
    DeadEnd,
}

impl NoSolution {
    /// The reason, for a puzzle that is known to have no solution.
    pub fn of(puzzle: &Board) -> NoSolution {
        puzzle.check().err().map_or(NoSolution::DeadEnd, NoSolution::Givens)
    }
}

impl fmt::Display for NoSolution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Givens(broken) => write!(f, "no solution: the givens have {broken}"),
            Self::DeadEnd => write!(f, "no solution: every way to fill the blanks breaks a rule"),
        }
    }
}

impl Error for NoSolution {}
