//! The heading of an edge, and which headings can follow it on a shortest path.
//!
//! ```text
//!   10 11 12 13 14      An even heading is one kind of move, as from the middle of this square.
//!    9           15     An odd one is a mixture of the two beside it, in any order: 1 is some
//!    8     +     0      moves right, and some down and right.
//!    7           1
//!    6  5  4  3  2
//! ```
//!
//! A shortest path is *taut*: no two moves in a row can be replaced by something shorter. So it
//! turns by at most 45° at a time, or by 90° round the corner of a wall.

use crate::path::Direction::{self, *};
use crate::search::padded_grid::{PaddedGrid, WALL};

/// The move of each even heading.
const COMPASS: [Direction; 8] = [Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight];

/// A set of headings, with a bit for each.
pub type Headings = u16;

pub const ALL: Headings = Headings::MAX;

/// The set of one heading.
pub fn single(heading: u32) -> Headings {
    1 << (heading % 16)
}

/// The opposite of each heading.
pub fn reversed(headings: Headings) -> Headings {
    headings.rotate_left(8)
}

/// The diagonal headings in which a cell has a wall beside it.
pub fn walls(grid: &PaddedGrid, cell: usize) -> Headings {
    let is_wall =
        |&heading: &u32| grid.costs[grid.step(cell, COMPASS[heading as usize / 2])] == WALL;
    [2, 6, 10, 14].into_iter().filter(is_wall).map(single).sum()
}

/// The headings on which a taut path can leave a cell with these walls, if it arrives on this one.
#[inline(always)]
pub fn onward(walls: Headings, arrival: u32) -> Headings {
    // Each set is worked out for the heading 0, and then turned.
    let after_move = |heading: u32| {
        let walls = walls.rotate_right(heading);
        let round_right = (walls >> 6 & 1) * 0b0000_0000_0001_1000;
        let round_left = (walls >> 10 & 1) * 0b0011_0000_0000_0000;
        (0b1100_0000_0000_0111 | round_right | round_left).rotate_left(heading)
    };
    after_move(arrival & !1) & after_move((arrival + 1) & !1)
}
