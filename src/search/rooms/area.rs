//! Rectangles, and the one rule for walking through them.
//!
//! ```text
//!   +---------+
//!   | S → → ↓ |          To enter the next room, walk to its nearest cell.
//!   +-----+-↓-+---+      That is never a mistake: from there, every cell of the
//!         | N     |      room is as few moves from S as city blocks allow.
//!         +-------+
//! ```

use crate::coordinates::Point;

/// A `Point` in a quarter of the space, so that more of them fit in the processor's cache.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub x: i16,
    pub y: i16,
}

impl Spot {
    pub fn new(point: Point) -> Spot {
        Spot { x: point.x as i16, y: point.y as i16 }
    }

    pub fn point(self) -> Point {
        Point::new(self.x as usize, self.y as usize)
    }

    /// The distance in city blocks.
    pub fn distance(self, other: Spot) -> u32 {
        ((self.x - other.x).abs() + (self.y - other.y).abs()) as u32
    }
}

/// A rectangle of cells, from its top left corner to its bottom right one.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub low: Spot,
    pub high: Spot,
}

impl Area {
    /// Its nearest cell to a spot.
    pub fn nearest(self, to: Spot) -> Spot {
        let x = to.x.max(self.low.x).min(self.high.x);
        Spot { x, y: to.y.max(self.low.y).min(self.high.y) }
    }

    /// Those of its cells that are the nearest to some cell of the other area.
    fn facing(self, other: Area) -> Area {
        Area { low: self.nearest(other.low), high: self.nearest(other.high) }
    }
}

/// A walk through any number of rooms, boiled down so that it takes one step to work out.
#[derive(Debug, Clone, Copy)]
pub struct Passage {
    /// Every walk may as well go by the nearest cell of this area.
    entrance: Area,
    /// The moves from there on.
    length: u32,
    /// Where a walk can end.
    exit: Area,
}

impl Passage {
    /// The walk that starts in this room and stays there.
    pub fn new(room: Area) -> Passage {
        Passage { entrance: room, length: 0, exit: room }
    }

    /// The same walk, and then on into one more room.
    pub fn then(self, room: Area) -> Passage {
        let (before, exit) = (self.exit.facing(room), room.facing(self.exit));
        let length = self.length + before.low.distance(exit.low);
        Passage { entrance: self.entrance.facing(room), length, exit }
    }

    /// Where a walk from this spot ends, and how many moves it takes.
    pub fn walk(&self, from: Spot) -> (Spot, u32) {
        (self.exit.nearest(from), from.distance(self.entrance.nearest(from)) + self.length)
    }
}
