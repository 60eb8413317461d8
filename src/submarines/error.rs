//! What can go wrong, before a game and during it.

use std::error::Error;
use std::fmt;

use super::{Cell, Settings};
use crate::coordinates::Size;
use crate::digits::{NumberError, quote};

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
    /// A side is outside [`Settings::SIDES`].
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
                let (least, most) = Settings::SIDES.into_inner();
                write!(f, "a board cannot be {size}: each side must be from {least} to {most}")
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

/// Why a shot is refused. A refused shot costs nothing.
///
/// ```
/// use gridquest::submarines::{Cell, ShotError};
///
/// assert_eq!("3 4".parse::<Cell>(), Err(ShotError::TooShort));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShotError {
    /// The line has fewer than three parts.
    TooShort,
    /// The x or the y cannot be read.
    Number(NumberError),
    /// This text is neither the number nor the name of a layer.
    NoSuchLayer(String),
    /// This cell is not on a board of this size.
    OffBoard(Cell, Size),
    /// This cell has been shot at before.
    Repeat(Cell),
    /// The game has been won.
    GameOver,
}

impl fmt::Display for ShotError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooShort => write!(f, "a shot has three parts"),
            Self::Number(error) => error.fmt(f),
            Self::NoSuchLayer(text) => write!(
                f,
                "{} is not a layer: they are 0 or deep, 1 or sea, and 2 or air",
                quote(text)
            ),
            Self::OffBoard(cell, size) => write!(f, "{cell} is off the board: {}", size.bounds()),
            Self::Repeat(cell) => write!(f, "you have already fired at {cell}"),
            Self::GameOver => write!(f, "the game is over"),
        }
    }
}

impl Error for ShotError {}
