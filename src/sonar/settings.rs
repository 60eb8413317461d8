//! What can be chosen before a game starts, and its limits.

use std::collections::HashSet;
use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

use crate::coordinates::{Point, Size};
use crate::distance;

/// The two rule sets.
///
/// | | `Round` | `Square` |
/// |---|---|---|
/// | distance | [`distance::round`] | [`distance::square`] |
/// | devices | 20 | 16 |
/// | mark when out of range | `X` | `O` |
/// | the same cell again | refused, free | allowed, costs a device |
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Rules {
    /// Sound spreads in circles: Euclidean distance, rounded.
    #[default]
    #[doc(alias = "Euclidean")]
    Round,
    /// Sound spreads in squares: Chebyshev distance.
    #[doc(alias = "Chebyshev")]
    Square,
}

impl Rules {
    /// How far apart two cells are under these rules.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, sonar::Rules};
    /// assert_eq!(Rules::Round.distance(Point::new(0, 0), Point::new(3, 4)), 5);
    /// assert_eq!(Rules::Square.distance(Point::new(0, 0), Point::new(3, 4)), 4);
    /// ```
    pub fn distance(self, a: Point, b: Point) -> usize {
        match self {
            Rules::Round => distance::round(a, b),
            Rules::Square => distance::square(a, b),
        }
    }

    pub(super) fn out_of_range_mark(self) -> char {
        match self {
            Rules::Round => 'X',
            Rules::Square => 'O',
        }
    }

    pub(super) fn allow_repeats(self) -> bool {
        self == Rules::Square
    }
}

/// The chests to hide.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Chests {
    /// This many, on cells drawn at random.
    Random(usize),
    /// One on each of these cells.
    At(Vec<Point>),
}

/// Whether the board shades the cells where a chest can still be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Assist {
    /// Only waves and readings.
    Off,
    /// Shades too, so that the player sees the rings cross.
    On,
}

/// Everything that describes a game.
///
/// ```
/// use gridquest::coordinates::Size;
/// use gridquest::sonar::{Rules, Settings};
///
/// let pond = Settings { size: Size::new(20, 8), ..Settings::new(Rules::Square) };
/// assert_eq!(pond.devices, 16);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// The rule set.
    pub rules: Rules,
    /// The size of the ocean.
    pub size: Size,
    /// The chests: at least one, and at most one a cell.
    pub chests: Chests,
    /// How many devices the player has.
    pub devices: usize,
    /// The greatest distance that a device can hear.
    pub range: usize,
}

impl Settings {
    /// The limits of the width and the height.
    pub const SIDES: RangeInclusive<usize> = 1..=200;
    /// The limits of the number of chests or devices: up to one for each cell of the largest ocean.
    pub const COUNTS: RangeInclusive<usize> = 1..=40_000;
    /// The limits of the range. A reading must fit in its cell.
    pub const RANGES: RangeInclusive<usize> = 1..=9;

    /// The usual game under these rules: 60 × 15 cells, 3 chests and a range of 9.
    pub fn new(rules: Rules) -> Settings {
        Settings {
            rules,
            size: Size::new(60, 15),
            chests: Chests::Random(3),
            devices: match rules {
                Rules::Round => 20,
                Rules::Square => 16,
            },
            range: 9,
        }
    }

    pub(super) fn chest_count(&self) -> usize {
        match &self.chests {
            Chests::Random(count) => *count,
            Chests::At(cells) => cells.len(),
        }
    }

    /// Can a game be made from these settings?
    ///
    /// ```
    /// # use gridquest::sonar::Settings;
    /// let error = Settings { range: 10, ..Settings::default() }.check().unwrap_err();
    /// assert_eq!(error.to_string(), "the range must be from 1 to 9, not 10");
    /// ```
    ///
    /// # Errors
    ///
    /// A setting is outside its limits, or the chests do not fit on the board.
    pub fn check(&self) -> Result<(), SettingsError> {
        let size = self.size;
        within("the width", size.width, Self::SIDES)?;
        within("the height", size.height, Self::SIDES)?;
        within("the number of devices", self.devices, Self::COUNTS)?;
        within("the range", self.range, Self::RANGES)?;
        if let Chests::At(cells) = &self.chests {
            let mut seen = HashSet::new();
            for &cell in cells {
                if !size.contains(cell) {
                    return Err(SettingsError(format!(
                        "the chest at {cell} is off the board: {}",
                        size.bounds()
                    )));
                }
                if !seen.insert(cell) {
                    return Err(SettingsError(format!("two chests are at {cell}")));
                }
            }
        }
        let name = format!("on a board of {size}, the number of chests");
        within(&name, self.chest_count(), 1..=size.cells())
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new(Rules::default())
    }
}

fn within(name: &str, value: usize, limits: RangeInclusive<usize>) -> Result<(), SettingsError> {
    if limits.contains(&value) {
        return Ok(());
    }
    let (min, max) = limits.into_inner();
    Err(SettingsError(format!("{name} must be from {min} to {max}, not {value}")))
}

/// No game can be made from some [`Settings`]. Its text names the setting and the limits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SettingsError(String);

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for SettingsError {}
