//! The numbers of the game, and how things move in it. A bot can look ahead with these.
//!
//! ```
//! use gridquest::contest::{Arena, Game, Order, rules};
//! use gridquest::path::Direction::Up;
//!
//! let mut game = Game::new(&Arena::parse("1.n")?);
//! game.play_turn([Order::Throw(Up), Order::Wait]);
//! assert_eq!(game.view(0).you.fuel, rules::START_FUEL - rules::THROW_COST);
//! # Ok::<(), gridquest::files::FileError>(())
//! ```

use crate::coordinates::Point;
use crate::path::Direction::{self, Down, Left, Right, Up};
use crate::quest::Map;

/// The fuel that a squirrel starts with in a drawn arena.
pub const START_FUEL: usize = 100;
/// The fuel that a throw costs.
pub const THROW_COST: usize = 3;
/// The fuel that a health pack gives.
pub const PACK_FUEL: usize = 15;
/// The fuel that a squirrel loses to a ferret's bite.
pub const BITE_DAMAGE: usize = 15;
/// The fuel that a squirrel loses when a stone hits it.
pub const STONE_DAMAGE: usize = 20;
/// How many cells a stone flies in a turn.
pub const STONE_SPEED: usize = 2;
/// How many steps a ferret takes along each side of its square.
pub const FERRET_STEPS: usize = 5;
/// The ferrets throw on each turn whose number is a multiple of this.
pub const FERRET_THROW_INTERVAL: usize = 7;
/// The match ends after this many turns.
pub const MAX_TURNS: usize = 200;

/// The cell next to `from`, or `None` if a wall or the edge is in the way.
///
/// ```
/// use gridquest::contest::{Arena, rules};
/// use gridquest::{coordinates::Point, path::Direction::*};
///
/// let arena = Arena::parse("#1n")?;
/// assert_eq!(rules::step(arena.map(), Point::new(1, 0), Right), Some(Point::new(2, 0)));
/// assert_eq!(rules::step(arena.map(), Point::new(1, 0), Left), None);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn step(map: &Map, from: Point, direction: Direction) -> Option<Point> {
    direction.step(from).filter(|&cell| map.open().get(cell) == Some(&true))
}

/// Where the ferret at `from` goes on this turn. The first turn is 1.
///
/// ```
/// use gridquest::contest::{Arena, rules};
/// use gridquest::coordinates::Point;
///
/// let (arena, ferret) = (Arena::parse("f.n\n..1")?, Point::new(0, 0));
/// assert_eq!(rules::ferret_step(arena.map(), ferret, 5), Point::new(1, 0));
/// assert_eq!(rules::ferret_step(arena.map(), ferret, 6), Point::new(0, 1));
/// assert_eq!(rules::ferret_step(arena.map(), ferret, 11), ferret);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn ferret_step(map: &Map, from: Point, turn: usize) -> Point {
    let direction = [Right, Down, Left, Up][turn.saturating_sub(1) / FERRET_STEPS % 4];
    step(map, from, direction).unwrap_or(from)
}
