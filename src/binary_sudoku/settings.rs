//! What can be chosen before a puzzle is made: its side and its level.

use std::error::Error;
use std::fmt;

use crate::coordinates::Size;

/// The side of a board: an even number from 2 to 30. The usual one is 6.
///
/// ```
/// use gridquest::binary_sudoku::Side;
///
/// assert_eq!(Side::new(8)?.get(), 8);
/// assert_eq!(Side::default().get(), 6);
/// assert!(Side::new(7).is_err() && Side::new(32).is_err());
/// # Ok::<(), gridquest::binary_sudoku::SideError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Side(pub(super) usize);

impl Side {
    pub(super) const MAX: usize = 30;

    /// A side of this many cells.
    ///
    /// # Errors
    ///
    /// The number is odd, or out of range.
    pub fn new(cells: usize) -> Result<Side, SideError> {
        if !(2..=Side::MAX).contains(&cells) {
            Err(SideError::OutOfRange(cells))
        } else if !cells.is_multiple_of(2) {
            Err(SideError::Odd(cells))
        } else {
            Ok(Side(cells))
        }
    }

    /// The number of cells.
    pub fn get(self) -> usize {
        self.0
    }
}

/// The side of a board of this size, or why there can be no such board.
pub(super) fn square_side(Size { width, height }: Size) -> Result<Side, String> {
    if width != height {
        return Err(format!("the grid must be square, but it is {width} wide and {height} high"));
    }
    Side::new(width).map_err(|why| why.to_string())
}

impl Default for Side {
    fn default() -> Side {
        Side(6)
    }
}

/// Why no board has a side of this many cells.
///
/// ```
/// use gridquest::binary_sudoku::{Side, SideError};
///
/// assert_eq!(Side::new(9), Err(SideError::Odd(9)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SideError {
    /// An odd line cannot be shared equally between two symbols.
    Odd(usize),
    /// It is below 2 or above 30.
    OutOfRange(usize),
}

impl fmt::Display for SideError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Odd(side) => write!(f, "the side must be even, and {side} is odd"),
            Self::OutOfRange(side) => {
                write!(f, "the side must be from 2 to {}, not {side}", Side::MAX)
            }
        }
    }
}

impl Error for SideError {}

/// How hard a puzzle is, by the [`Reason`](super::Reason)s that it needs.
///
/// ```
/// use gridquest::binary_sudoku::Level;
///
/// assert_eq!(Level::of(&"1.\n..".parse()?), Some(Level::Easy));
/// assert_eq!(Level::of(&"..\n..".parse()?), None);
/// assert_eq!(Level::Medium.to_string(), "medium");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Difficulty")]
pub enum Level {
    /// Cells beside a pair or between two alike, and lines that have their half of one symbol.
    Easy,
    /// Also where the last of a symbol can go.
    Medium,
    /// Also where several of a symbol can go, and lines that would be duplicates.
    Hard,
}

impl Level {
    pub(super) const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// This level, or easy if no puzzle with so short a side has it.
    pub(super) fn at(self, side: Side) -> Level {
        match (side.get(), self) {
            (2, _) | (4, Level::Medium) => Level::Easy,
            _ => self,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        })
    }
}
