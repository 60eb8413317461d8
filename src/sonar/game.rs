//! The rules: hiding the chests and dropping devices.

use std::error::Error;
use std::fmt;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Chests, Device, Reading, Settings, SettingsError, Status, View};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;

/// One game of Sonar Treasure Hunt.
///
/// ```
/// use gridquest::coordinates::Point;
/// use gridquest::sonar::{Chests, Game, MoveError, Reading, Settings, Status};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let chests = Chests::At(vec![Point::new(50, 9)]);
/// let settings = Settings { chests, devices: 1, ..Settings::default() };
/// let mut game = Game::new(&settings, &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
///
/// assert_eq!(game.drop_device(Point::new(0, 0)), Ok(Reading::OutOfRange));
/// assert_eq!(game.status(), Status::Lost);
/// assert_eq!(game.chests(), [Point::new(50, 9)]);
/// assert_eq!(game.drop_device(Point::new(50, 9)), Err(MoveError::GameOver));
/// # Ok::<(), gridquest::sonar::SettingsError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    view: View,
    has_chest: Grid<bool>,
}

impl Game {
    /// Makes the waves and hides the chests.
    ///
    /// # Errors
    ///
    /// The settings do not pass [`Settings::check`].
    pub fn new(settings: &Settings, rng: &mut impl Rng) -> Result<Game, SettingsError> {
        settings.check()?;
        let size = settings.size;
        let waves = Grid::from_fn(size, |_| if rng.random_bool(0.5) { '~' } else { '`' });
        let chests = match &settings.chests {
            Chests::At(cells) => cells.clone(),
            Chests::Random(count) => {
                let cells: Vec<Point> = size.points().collect();
                cells.sample(rng, *count).copied().collect()
            }
        };
        let mut has_chest = Grid::new(size, false);
        for &cell in &chests {
            has_chest[cell] = true;
        }
        let view = View {
            rules: settings.rules,
            range: settings.range,
            waves,
            devices: Vec::new(),
            devices_left: settings.devices,
            chests_left: chests.len(),
        };
        Ok(Game { view, has_chest })
    }

    /// What the player can see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Whether the game is won, lost or still on.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// The secret: where the remaining chests are, row by row.
    pub fn chests(&self) -> Vec<Point> {
        let cells = self.view.size().points();
        cells.filter(|&cell| self.has_chest[cell]).collect()
    }

    /// Spends a device. If it lands on a chest, the chest is raised and every device reads again.
    ///
    /// # Errors
    ///
    /// The move is not allowed. It then costs nothing.
    pub fn drop_device(&mut self, cell: Point) -> Result<Reading, MoveError> {
        self.check_move(cell)?;
        let reading = self.read(cell);
        self.view.devices.push(Device { cell, reading });
        self.view.devices_left -= 1;
        if reading == Reading::Found {
            self.raise(cell);
        }
        Ok(reading)
    }

    fn check_move(&self, cell: Point) -> Result<(), MoveError> {
        let view = &self.view;
        if self.status() != Status::Playing {
            Err(MoveError::GameOver)
        } else if !view.size().contains(cell) {
            Err(MoveError::OffBoard(cell, view.size()))
        } else if !view.rules.allow_repeats() && view.devices.iter().any(|old| old.cell == cell) {
            Err(MoveError::Repeat(cell))
        } else {
            Ok(())
        }
    }

    fn read(&self, cell: Point) -> Reading {
        let heard = self.view.cells_within(cell, self.view.range);
        let chests = heard.filter(|&(near, _)| self.has_chest[near]);
        match chests.map(|(_, distance)| distance).min() {
            Some(0) => Reading::Found,
            Some(distance) => Reading::Distance(distance),
            None => Reading::OutOfRange,
        }
    }

    fn raise(&mut self, chest: Point) {
        self.has_chest[chest] = false;
        self.view.chests_left -= 1;
        for index in 0..self.view.devices.len() {
            let cell = self.view.devices[index].cell;
            // A device that could not hear the chest has nothing new to say.
            if self.view.rules.distance(cell, chest) <= self.view.range {
                self.view.devices[index].reading = self.read(cell);
            }
        }
    }
}

/// Why a device cannot be dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// This cell is not on a board of this size.
    OffBoard(Point, Size),
    /// This cell has a device, and the rules allow only one.
    Repeat(Point),
    /// The game has been won or lost.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OffBoard(cell, size) => write!(f, "{cell} is off the board: {}", size.bounds()),
            Self::Repeat(cell) => write!(f, "there is already a device at {cell}"),
            Self::GameOver => write!(f, "the game is over"),
        }
    }
}

impl Error for MoveError {}
