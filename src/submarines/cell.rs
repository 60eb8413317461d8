//! A position in three dimensions, and why a shot at one may be refused.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::coordinates::{Point, Size};
use crate::digits::{NumberError, number, words};
use crate::wording::quote;

/// How many cells a board may have along a side.
pub const SIDES: RangeInclusive<usize> = 1..=100;

/// One of the three layers of a board.
///
/// ```
/// use gridquest::submarines::Layer;
///
/// assert_eq!(Layer::ALL.map(|layer| layer.to_string()), ["deep", "sea", "air"]);
/// assert_eq!(Layer::Air as usize, 2);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Layer 0, the deep sea.
    Deep,
    /// Layer 1, sea level.
    Sea,
    /// Layer 2, the air.
    Air,
}

impl Layer {
    /// The layers, from the bottom up.
    pub const ALL: [Layer; 3] = [Layer::Deep, Layer::Sea, Layer::Air];

    /// Reads a layer's number or name, in lower case.
    fn read(text: &str) -> Result<Layer, ShotError> {
        match (text, number(text)) {
            ("deep" | "deep sea", _) | (_, Ok(0)) => Ok(Layer::Deep),
            ("sea" | "sea level", _) | (_, Ok(1)) => Ok(Layer::Sea),
            ("air", _) | (_, Ok(2)) => Ok(Layer::Air),
            _ => Err(ShotError::NoSuchLayer(text.to_string())),
        }
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Layer::Deep => "deep",
            Layer::Sea => "sea",
            Layer::Air => "air",
        })
    }
}

/// One cell of one layer. It can be read from what a player types.
///
/// ```
/// use gridquest::submarines::{Cell, Layer};
///
/// for line in ["3 4 2", "3,4,air", " (3, 4, AIR) "] {
///     assert_eq!(line.parse(), Ok(Cell::new(3, 4, Layer::Air)));
/// }
/// assert!("3 4".parse::<Cell>().is_err());
/// assert_eq!(Cell::new(3, 4, Layer::Air).to_string(), "(3, 4, air)");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Its column and row.
    pub point: Point,
    /// Its layer.
    pub layer: Layer,
}

impl Cell {
    /// The cell in column `x` and row `y` of a layer.
    pub const fn new(x: usize, y: usize, layer: Layer) -> Cell {
        Cell { point: Point { x, y }, layer }
    }

    /// Every cell of a board, layer by layer.
    pub(super) fn all(size: Size) -> impl Iterator<Item = Cell> {
        let cells_of = move |layer| size.points().map(move |point| Cell { point, layer });
        Layer::ALL.into_iter().flat_map(cells_of)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {}, {})", self.point.x, self.point.y, self.layer)
    }
}

impl FromStr for Cell {
    type Err = ShotError;

    fn from_str(line: &str) -> Result<Cell, ShotError> {
        let line = line.to_lowercase();
        let words: Vec<&str> = words(&line).collect();
        if words.len() < 3 {
            return Err(ShotError::TooShort);
        }
        let x = number(words[0]).map_err(ShotError::Number)?;
        let y = number(words[1]).map_err(ShotError::Number)?;
        Ok(Cell::new(x, y, Layer::read(&words[2..].join(" "))?))
    }
}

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
