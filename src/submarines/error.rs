//! What can go wrong in setting up a game.

use std::error::Error;
use std::fmt;

use super::cell::{Cell, SIDES};
use crate::coordinates::Size;
use crate::wording::quote;

/// Why a piece or a board cannot be made.
///
/// ```
/// use gridquest::submarines::Settings;
///
/// let error = Settings::new(3, 3).start().unwrap_err();
/// assert_eq!(error.to_string(), "a board of 3 × 3 has no room for the Destroyer (2 wanted)");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is outside [`Settings::SIDES`](super::Settings::SIDES).
    BadSize(Size),
    /// A piece's name or drawing is at fault.
    BadPiece {
        /// The name of the piece.
        piece: String,
        /// What is wrong with it.
        fault: String,
    },
    /// It is certain that the fleet does not fit.
    NoRoom {
        /// The name of the piece that is left out.
        piece: String,
        /// How many of it were asked for.
        wanted: usize,
        /// The size of the board.
        size: Size,
    },
    /// The search found no way to fit the fleet, but there may be one.
    GaveUp {
        /// The name of the piece that is left out.
        piece: String,
        /// How many of it were asked for.
        wanted: usize,
        /// The size of the board.
        size: Size,
    },
    /// A piece that was placed by hand is off the board, or on top of another.
    Misplaced {
        /// The name of the piece.
        piece: String,
        /// The cell that it cannot have.
        cell: Cell,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadSize(size) => {
                let (min, max) = SIDES.into_inner();
                write!(f, "a board cannot be {size}: each side must be from {min} to {max}")
            }
            Self::BadPiece { piece, fault } => write!(f, "the piece {} {fault}", quote(piece)),
            Self::NoRoom { piece, wanted, size } => {
                write!(f, "a board of {size} has no room for the {piece} ({wanted} wanted)")
            }
            Self::GaveUp { piece, wanted, size } => write!(
                f,
                "gave up looking for room for the {piece} ({wanted} wanted) on a board of {size}. \
                 There may be a way, but try fewer pieces or a larger board"
            ),
            Self::Misplaced { piece, cell } => {
                write!(f, "the {piece} cannot lie on {cell}, which is taken or off the board")
            }
        }
    }
}

impl Error for SetupError {}
