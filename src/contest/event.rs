//! What happens in a turn.

use super::Stone;
use crate::coordinates::Point;

/// One thing that happened in a turn. `side` says to which squirrel, and `at` on which cell.
///
/// ```
/// use gridquest::contest::{Arena, Event, Game, Order};
/// use gridquest::{coordinates::Point, path::Direction::Right};
///
/// let mut game = Game::new(&Arena::parse("1n")?);
/// let (from, to) = (Point::new(0, 0), Point::new(1, 0));
/// let events = game.play_turn([Order::Move(Right), Order::Wait]);
/// assert_eq!(events, [Event::Moved { side: 0, from, to }, Event::FoundNut { side: 0, at: to }]);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A squirrel moved.
    Moved { side: usize, from: Point, to: Point },
    /// A wall or the edge stopped a squirrel.
    Bumped { side: usize },
    /// A squirrel had too little fuel for its order.
    CouldNotPay { side: usize },
    /// A squirrel threw this stone.
    Threw { side: usize, stone: Stone },
    /// A squirrel found a nut.
    FoundNut { side: usize, at: Point },
    /// A squirrel found a health pack.
    FoundPack { side: usize, at: Point },
    /// A ferret took its step. If that was stopped, `to` is `from`.
    FerretMoved { from: Point, to: Point },
    /// A ferret threw this stone.
    FerretThrew { stone: Stone },
    /// A ferret bit a squirrel.
    Bitten { side: usize, at: Point },
    /// A stone flew, and is `gone` if it hit something or met a wall or the edge.
    StoneFlew { from: Point, to: Point, gone: bool },
    /// A stone hit a squirrel.
    Hit { side: usize, at: Point },
    /// The stone of the squirrel `side` hit a ferret, which left the game.
    HitFerret { side: usize, at: Point },
    /// A squirrel ended the turn with no fuel.
    Out { side: usize },
}
