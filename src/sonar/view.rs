//! What a player can see.

use super::Rules;
use crate::coordinates::{Point, Size};
use crate::grid::Grid;

/// What a sonar device reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The device landed on a chest.
    Found,
    /// The nearest chest is this many cells away.
    Distance(usize),
    /// No chest is within range.
    OutOfRange,
}

/// A device in the water.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Device {
    /// Where it was dropped.
    pub cell: Point,
    /// What it hears now. This is never [`Reading::Found`], since a found chest is raised.
    pub reading: Reading,
}

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// There are chests to find and devices to drop.
    Playing,
    /// Every chest has been raised.
    Won,
    /// The devices ran out first.
    Lost,
}

/// All that a player knows about a game.
///
/// The positions of the chests are not in it, so code that is given a view cannot cheat.
///
/// ```
/// # use gridquest::coordinates::{Point, Size};
/// # use gridquest::sonar::{Chests, Device, Game, Reading, Rules, Settings};
/// # use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
/// # let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// let chests = Chests::At(vec![Point::new(3, 4)]);
/// let mut game = Game::new(&Settings { chests, ..Settings::default() }, &mut rng)?;
/// let cell = Point::new(0, 0);
/// game.drop_device(cell)?;
///
/// let view = game.view();
/// assert_eq!((view.rules(), view.size(), view.range()), (Rules::Round, Size::new(60, 15), 9));
/// assert_eq!((view.chests_left(), view.devices_left()), (1, 19));
/// assert_eq!(view.devices(), [Device { cell, reading: Reading::Distance(5) }]);
/// assert_eq!(view.board()[cell], '5');
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) range: usize,
    pub(super) waves: Grid<char>,
    pub(super) devices: Vec<Device>,
    pub(super) devices_left: usize,
    pub(super) chests_left: usize,
}

impl View {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The size of the ocean.
    pub fn size(&self) -> Size {
        self.waves.size()
    }

    /// The greatest distance that a device can hear.
    pub fn range(&self) -> usize {
        self.range
    }

    /// The devices dropped so far, oldest first.
    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    /// How many devices can still be dropped.
    pub fn devices_left(&self) -> usize {
        self.devices_left
    }

    /// How many chests are still hidden.
    pub fn chests_left(&self) -> usize {
        self.chests_left
    }

    /// The ocean as it is drawn: waves, and a mark for each device.
    pub fn board(&self) -> Grid<char> {
        let mut board = self.waves.clone();
        for device in &self.devices {
            board[device.cell] = match device.reading {
                Reading::Distance(distance) => char::from(b'0' + distance as u8),
                Reading::Found | Reading::OutOfRange => self.rules.out_of_range_mark(),
            };
        }
        board
    }

    pub(super) fn status(&self) -> Status {
        // The chests come first: finding the last one with the last device is a win.
        if self.chests_left == 0 {
            Status::Won
        } else if self.devices_left == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The cells that are at most `reach` away, each with its distance.
    pub(super) fn cells_within(
        &self,
        centre: Point,
        reach: usize,
    ) -> impl Iterator<Item = (Point, usize)> {
        self.size()
            .around(centre, reach)
            .map(move |cell| (cell, self.rules.distance(centre, cell)))
            .filter(move |&(_, distance)| distance <= reach)
    }
}
