//! What happens in a turn.

use super::Stone;
use crate::coordinates::Point;

/// One thing that happened in a turn. `side` says to which squirrel, and `at` on which cell.
///
/// Any variant may gain fields, so its pattern ends in `..`.
///
/// ```
/// use gridquest::contest::{Arena, Event, Game, Order};
/// use gridquest::path::Direction::Right;
///
/// let mut game = Game::new(&Arena::parse("1n")?);
/// let events = game.play_turn([Order::Move(Right), Order::Wait]);
/// assert!(matches!(events, [Event::Moved { .. }, Event::FoundNut { side: 0, .. }]));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A squirrel moved.
    #[non_exhaustive]
    Moved { side: usize, from: Point, to: Point },
    /// A wall or the edge stopped a squirrel.
    #[non_exhaustive]
    Bumped { side: usize },
    /// A squirrel had too little fuel for its order.
    #[non_exhaustive]
    CouldNotPay { side: usize },
    /// A squirrel threw this stone.
    #[non_exhaustive]
    Threw { side: usize, stone: Stone },
    /// A squirrel found a nut.
    #[non_exhaustive]
    FoundNut { side: usize, at: Point },
    /// A squirrel found a health pack.
    #[non_exhaustive]
    FoundPack { side: usize, at: Point },
    /// A ferret took its step. If that was stopped, `to` is `from`.
    #[non_exhaustive]
    FerretMoved { from: Point, to: Point },
    /// A ferret threw this stone.
    #[non_exhaustive]
    FerretThrew { stone: Stone },
    /// A ferret bit a squirrel.
    #[non_exhaustive]
    Bitten { side: usize, at: Point },
    /// A stone flew, and is `gone` if it hit something or met a wall or the edge.
    #[non_exhaustive]
    StoneFlew { from: Point, to: Point, gone: bool },
    /// A stone hit a squirrel.
    #[non_exhaustive]
    Hit { side: usize, at: Point },
    /// The stone of the squirrel `side` hit a ferret, which left the game.
    #[non_exhaustive]
    HitFerret { side: usize, at: Point },
    /// A squirrel ended the turn with no fuel.
    #[non_exhaustive]
    Out { side: usize },
}
