//! The three rules.

use std::error::Error;
use std::fmt;

use super::{Board, Line, Spelling, Symbol};
use crate::coordinates::Point;

/// Which rule a board breaks, and where.
///
/// ```
/// use gridquest::binary_sudoku::{Board, Spelling};
/// use gridquest::coordinates::Point;
///
/// let board: Board = "11.1\n....\n....\n....".parse()?;
/// let broken = board.check().unwrap_err();
/// assert_eq!(broken.to_string(), "too many 1s in row 0");
/// assert_eq!(broken.words(Spelling::Letters), "too many Xs in row 0");
/// assert_eq!(broken.cells(&board), [0, 1, 3].map(|x| Point::new(x, 0)));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "Violation")]
pub enum Broken {
    /// Three neighbours in a line are alike.
    ThreeAlike {
        /// The line.
        line: Line,
        /// How far along it the first of the three lies.
        start: usize,
        /// What they hold.
        symbol: Symbol,
    },
    /// One symbol fills more than half of a line.
    TooMany {
        /// The line.
        line: Line,
        /// The symbol.
        symbol: Symbol,
    },
    /// Two full rows are the same, or two full columns.
    #[doc(alias = "Duplicates")]
    Twins(Line, Line),
}

impl Broken {
    /// The cells in conflict, on the board that breaks the rule.
    pub fn cells(self, board: &Board) -> Vec<Point> {
        let side = board.side().get();
        match self {
            Broken::ThreeAlike { line, start, .. } => {
                line.cells(side).skip(start).take(3).collect()
            }
            Broken::TooMany { line, symbol } => {
                line.cells(side).filter(|&cell| board[cell] == Some(symbol)).collect()
            }
            Broken::Twins(first, second) => first.cells(side).chain(second.cells(side)).collect(),
        }
    }

    /// What is wrong, in either spelling.
    #[doc(alias = "message")]
    pub fn words(self, spelling: Spelling) -> String {
        match self {
            Broken::ThreeAlike { line, start, symbol } => {
                let (three, first) = (spelling.several(3, symbol), line.cell(start));
                format!("{three} together in {line}, from {first}")
            }
            Broken::TooMany { line, symbol } => {
                format!("too many {}s in {line}", spelling.mark(Some(symbol)))
            }
            Broken::Twins(first, second) => format!("{first} the same as {second}"),
        }
    }
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(Spelling::Digits))
    }
}

impl Error for Broken {}

impl Board {
    /// Holds the whole board to the rules. Blanks break none.
    ///
    /// ```
    /// use gridquest::binary_sudoku::{Board, Broken, Line};
    ///
    /// let board: Board = "1010\n....\n1010\n....".parse()?;
    /// assert_eq!(board.check(), Err(Broken::Twins(Line::Row(0), Line::Row(2))));
    /// assert!("10\n0.".parse::<Board>()?.check().is_ok());
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault: rows before columns, and three alike before too many before duplicates.
    pub fn check(&self) -> Result<(), Broken> {
        check_lines(self, Line::Row)?;
        check_lines(self, Line::Column)
    }

    /// Is the board full, with every rule kept?
    ///
    /// ```
    /// # use gridquest::binary_sudoku::Board;
    /// assert!("10\n01".parse::<Board>()?.is_solved());
    /// assert!(!"10\n0.".parse::<Board>()?.is_solved());
    /// assert!(!"10\n10".parse::<Board>()?.is_solved());
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        self.blanks().next().is_none() && self.check().is_ok()
    }
}

/// Checks all the rows, or all the columns.
fn check_lines(board: &Board, numbered: fn(usize) -> Line) -> Result<(), Broken> {
    let side = board.side().get();
    let mut earlier: Vec<Vec<Option<Symbol>>> = Vec::new();
    for line in (0..side).map(numbered) {
        let cells = board.line(line);
        for symbol in Symbol::BOTH {
            if let Some(start) = cells.windows(3).position(|three| three == [Some(symbol); 3]) {
                return Err(Broken::ThreeAlike { line, start, symbol });
            }
        }
        for symbol in Symbol::BOTH {
            if board.count(line, symbol) > side / 2 {
                return Err(Broken::TooMany { line, symbol });
            }
        }
        if !board.allows_duplicates
            && !cells.contains(&None)
            && let Some(twin) = earlier.iter().position(|other| *other == cells)
        {
            return Err(Broken::Twins(numbered(twin), line));
        }
        earlier.push(cells);
    }
    Ok(())
}
