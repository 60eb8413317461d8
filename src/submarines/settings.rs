//! What can be chosen before a game starts.

use std::ops::RangeInclusive;

use super::{Piece, SetupError, cell};
use crate::coordinates::Size;

/// Everything that describes a game. Nothing is checked until the game starts.
///
/// ```
/// use gridquest::submarines::Settings;
///
/// let settings = Settings::new(8, 6).submarines(3).destroyers(1).jets(0).against_computer();
/// let text = gridquest::console::transcript(7, "0 0 deep\n", |console| {
///     settings.play(console).unwrap();
/// });
/// assert!(text.contains("3 × Submarine") && text.contains("The computer fires at"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub(super) size: Size,
    /// No name comes twice, and no count is 0.
    pub(super) fleet: Vec<(Piece, usize)>,
    pub(super) against_computer: bool,
}

impl Settings {
    /// The limits of the width and the height: 1 to 100.
    pub const SIDES: RangeInclusive<usize> = cell::SIDES;

    /// A game for two people on boards of this size, with two of each of the usual pieces.
    #[must_use]
    pub fn new(width: usize, height: usize) -> Settings {
        let fleet = vec![(Piece::submarine(), 2), (Piece::destroyer(), 2), (Piece::jet(), 2)];
        Settings { size: Size { width, height }, fleet, against_computer: false }
    }

    /// Gives each player this many submarines.
    #[must_use]
    pub fn submarines(self, count: usize) -> Settings {
        self.with(Piece::submarine(), count)
    }

    /// Gives each player this many destroyers.
    #[must_use]
    pub fn destroyers(self, count: usize) -> Settings {
        self.with(Piece::destroyer(), count)
    }

    /// Gives each player this many jets.
    #[must_use]
    pub fn jets(self, count: usize) -> Settings {
        self.with(Piece::jet(), count)
    }

    /// Gives each player this many of a piece, in place of any piece of the same name.
    /// [`Piece`] has an example.
    #[must_use]
    pub fn with(mut self, piece: Piece, count: usize) -> Settings {
        self.fleet.retain(|(old, _)| old.name() != piece.name());
        if count > 0 {
            self.fleet.push((piece, count));
        }
        // The order of the calls must not change the game that a seed gives.
        self.fleet.sort_by_key(|(piece, _)| (piece.layer() as usize, piece.name().to_string()));
        self
    }

    /// Lets the computer be the second player.
    #[must_use]
    pub fn against_computer(self) -> Settings {
        Settings { against_computer: true, ..self }
    }
}

impl Default for Settings {
    /// Boards of 10 × 10.
    fn default() -> Settings {
        Settings::new(10, 10)
    }
}

pub(super) fn check_size(size: Size) -> Result<(), SetupError> {
    if Settings::SIDES.contains(&size.width) && Settings::SIDES.contains(&size.height) {
        Ok(())
    } else {
        Err(SetupError::BadSize(size))
    }
}
