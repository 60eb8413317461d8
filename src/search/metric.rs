//! Points and distances in the form that the searches compute with.
//!
//! A sum of `f64`s depends on their order, so two paths of one length could seem to differ. Costs
//! are therefore fixed-point numbers: whole multiples of a small part of a move.

use super::Moves;
use crate::coordinates::Point;
use crate::path::Direction;

/// A `Point` in a quarter of the space, so that more of them fit in the processor's cache.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SmallPoint {
    pub x: i16,
    pub y: i16,
}

impl SmallPoint {
    pub fn new(point: Point) -> SmallPoint {
        SmallPoint { x: point.x as i16, y: point.y as i16 }
    }

    pub fn point(self) -> Point {
        Point::new(self.x as usize, self.y as usize)
    }

    /// The Manhattan distance.
    pub fn distance(self, other: SmallPoint) -> u32 {
        ((self.x - other.x).abs() + (self.y - other.y).abs()) as u32
    }
}

/// One straight move on ground that costs 1. The dearest path on the largest map, through 4,096²
/// cells that each cost 255 √2, then needs 62 bits.
pub const MOVE: u64 = 1 << 29;

/// What it costs to get to the next cell in a row or a column, and to the next on a diagonal.
#[derive(Debug, Clone, Copy)]
pub struct Metric {
    pub straight: u64,
    pub diagonal: u64,
}

impl Metric {
    pub const fn new(moves: Moves) -> Metric {
        match moves {
            Moves::Straight => Metric { straight: MOVE, diagonal: 2 * MOVE },
            Moves::Diagonal => Metric { straight: MOVE, diagonal: 759_250_125 },
        }
    }

    /// The same on ground that costs so much.
    pub fn times(self, cost: u64) -> Metric {
        Metric { straight: self.straight * cost, diagonal: self.diagonal * cost }
    }

    pub fn of(self, direction: Direction) -> u64 {
        if direction.is_diagonal() { self.diagonal } else { self.straight }
    }

    /// The cost of going so far in x and in y, if no wall is in the way. With diagonal moves this
    /// is the octile distance, and without them the Manhattan distance.
    #[inline(always)]
    pub fn across(self, dx: u64, dy: u64) -> u64 {
        (dx + dy) * self.straight - dx.min(dy) * (2 * self.straight - self.diagonal)
    }

    #[inline(always)]
    pub fn between(self, a: SmallPoint, b: SmallPoint) -> u64 {
        self.across((a.x - b.x).unsigned_abs().into(), (a.y - b.y).unsigned_abs().into())
    }
}
