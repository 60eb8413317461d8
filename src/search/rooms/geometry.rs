//! Rectangles, and the one rule for walking through them.
//!
//! ```text
//!   +---------+
//!   | S → → ↓ |          To enter the next room, walk to its nearest cell, N. That is never a
//!   +-----+-↓-+---+      mistake: for every cell C of that room, the Manhattan distance from
//!         | N     |      S to C is that from S to N plus that from N to C.
//!         +-------+
//! ```

use crate::search::metric::SmallPoint;

/// A rectangle of cells, from its top left corner to its bottom right one.
#[derive(Debug, Clone, Copy)]
pub struct Rect {
    pub min: SmallPoint,
    pub max: SmallPoint,
}

impl Rect {
    /// Its nearest cell to a point.
    pub fn nearest(self, to: SmallPoint) -> SmallPoint {
        let x = to.x.max(self.min.x).min(self.max.x);
        SmallPoint { x, y: to.y.max(self.min.y).min(self.max.y) }
    }

    /// Those of its cells that are the nearest to some cell of the other rectangle.
    fn project(self, other: Rect) -> Rect {
        Rect { min: self.nearest(other.min), max: self.nearest(other.max) }
    }
}

/// A walk through any number of rooms, contracted so that it takes constant time to work out.
#[derive(Debug, Clone, Copy)]
pub struct Shortcut {
    /// Every walk may as well go by the nearest cell of this rectangle.
    entrance: Rect,
    /// The moves from there on.
    length: u32,
    /// Where a walk can end.
    exit: Rect,
}

impl Shortcut {
    /// The walk that starts in this room and stays there.
    pub fn new(room: Rect) -> Shortcut {
        Shortcut { entrance: room, length: 0, exit: room }
    }

    /// The same walk, and then on into one more room.
    ///
    /// Take x and y apart. Along each, a room is an interval, and to enter it is to clamp. While
    /// the intervals so far all overlap, a walk need only get into their overlap: that is both the
    /// entrance and the exit. Once a room lies clear of the overlap, every walk must pass its near
    /// end. From then on the entrance and the exit are single points, and each room adds the same
    /// number of moves to every walk.
    pub fn then(self, room: Rect) -> Shortcut {
        let (before, exit) = (self.exit.project(room), room.project(self.exit));
        let length = self.length + before.min.distance(exit.min);
        debug_assert_eq!(before.min.distance(exit.min), before.max.distance(exit.max));
        Shortcut { entrance: self.entrance.project(room), length, exit }
    }

    /// Where a walk from this point ends, and how many moves it takes.
    pub fn walk(&self, from: SmallPoint) -> (SmallPoint, u32) {
        (self.exit.nearest(from), from.distance(self.entrance.nearest(from)) + self.length)
    }
}
