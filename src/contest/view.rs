//! What a bot sees.

use std::iter;

use super::rules;
use crate::coordinates::Point;
use crate::path::Direction;
use crate::quest::Map;

/// The match as one squirrel sees it before a turn. It borrows from the game, and copies no list.
///
/// ```
/// use gridquest::contest::{Arena, Game};
/// use gridquest::coordinates::Point;
///
/// let game = Game::new(&Arena::parse("1.n.2")?);
/// let view = game.view(1);
/// assert_eq!((view.turn, view.you.at), (1, Point::new(4, 0)));
/// assert_eq!(view.rival.map(|rival| rival.at), Some(Point::new(0, 0)));
/// assert_eq!(view.nuts, [Point::new(2, 0)]);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct View<'a> {
    /// The turn that is about to be played. The first is 1.
    pub turn: usize,
    /// The ground, which never changes.
    pub map: &'a Map,
    /// The squirrel that is to be given an order.
    pub you: Squirrel,
    /// The other squirrel, even if it is out. An arena for one has none.
    pub rival: Option<Squirrel>,
    /// The nuts that are left.
    pub nuts: &'a [Point],
    /// The health packs that are left.
    pub packs: &'a [Point],
    /// Where the ferrets are. [`rules::ferret_step`] says where each will go.
    pub ferrets: &'a [Point],
    /// The stones in the air.
    pub stones: &'a [Stone],
}

/// A squirrel in a match.
///
/// ```
/// use gridquest::contest::{Arena, Game};
///
/// let squirrel = Game::new(&Arena::parse("1n")?.with_fuel(0)).squirrels()[0];
/// assert!(squirrel.is_out() && squirrel.nuts == 0);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Squirrel {
    /// Its cell.
    pub at: Point,
    /// The fuel that it has left.
    pub fuel: usize,
    /// How many nuts it has found.
    pub nuts: usize,
}

impl Squirrel {
    /// A squirrel with no fuel takes no more orders, and nothing touches it. It keeps its nuts.
    pub fn is_out(self) -> bool {
        self.fuel == 0
    }
}

/// A stone in the air.
///
/// ```
/// use gridquest::contest::{Arena, Game, Order};
/// use gridquest::{coordinates::Point, path::Direction::Right};
///
/// let mut game = Game::new(&Arena::parse("1...#n")?);
/// game.play_turn([Order::Throw(Right), Order::Wait]);
/// let view = game.view(0);
/// assert_eq!(view.stones[0].at, Point::new(2, 0));
/// assert_eq!(view.stones[0].ahead(view.map).collect::<Vec<_>>(), [Point::new(3, 0)]);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stone {
    /// Its cell. It can hit nothing there any more.
    pub at: Point,
    /// Where it flies. A ferret's stone may fly diagonally.
    pub direction: Direction,
}

impl Stone {
    /// The cells that it will enter, up to a wall or the edge. It enters
    /// [`STONE_SPEED`](rules::STONE_SPEED) of them a turn.
    pub fn ahead(self, map: &Map) -> impl Iterator<Item = Point> {
        let next = move |cell: &Point| rules::step(map, *cell, self.direction);
        iter::successors(next(&self.at), next)
    }
}
