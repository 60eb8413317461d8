//! Bitboards, as in chess programs: moving 64 cells at once.
//!
//! ```text
//!   visited    unvisited     one step right and down      A tile of 8 × 8 cells is one `u64`,
//!   1 0 0 0     0 1 1 1              1 1 0 0              a bit for each cell. To shift it by
//!   1 0 0 0     0 0 1 1              1 0 0 0              1 moves every cell right, and by 8
//!   0 0 0 0     1 1 0 1              1 0 0 0              down. `&` then masks out the walls.
//! ```

use crate::coordinates::Point;
use crate::path::Direction::{self, *};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Every cell may make every move.
pub const ALL_MOVES: [u64; 4] = [u64::MAX; 4];

/// Some cells of the tile in this column and row of tiles.
#[derive(Clone, Copy)]
pub struct Bitboard {
    pub column: u32,
    pub row: u32,
    pub bits: u64,
}

impl Bitboard {
    /// One cell. There is a border of wall, one tile thick.
    pub fn from_point(point: Point) -> Bitboard {
        let [column, row] = [point.x, point.y].map(|n| (n.wrapping_add(8) / 8) as u32);
        Bitboard { column, row, bits: 1 << (point.y % 8 * 8 + point.x % 8) }
    }

    /// Where a move takes those of the cells that it takes over the edge, into the next tile.
    pub fn shift_out(self, direction: Direction) -> Bitboard {
        let Bitboard { column, row, bits } = self;
        match direction {
            Right => Bitboard { column: column + 1, row, bits: (bits & RIGHT_EDGE) >> 7 },
            Left => Bitboard { column: column - 1, row, bits: (bits & LEFT_EDGE) << 7 },
            Down => Bitboard { column, row: row + 1, bits: bits >> 56 },
            _ => Bitboard { column, row: row - 1, bits: bits << 56 },
        }
    }
}

/// Where a move right, left, down or up takes the cells that may make it, within their tile.
pub fn shift_within(bits: u64, [right, left, down, up]: [u64; 4]) -> u64 {
    let horizontal = (bits & (right & !RIGHT_EDGE)) << 1 | (bits & (left & !LEFT_EDGE)) >> 1;
    horizontal | (bits & down) << 8 | (bits & up) >> 8
}

/// All that the allowed moves can reach from these cells, over unvisited cells of their tile.
pub fn flood_fill(bits: u64, allowed: [u64; 4], unvisited: u64) -> u64 {
    let (mut before, mut now) = (0, bits & unvisited);
    while now != before {
        (before, now) = (now, now | shift_within(now, allowed) & unvisited);
    }
    now
}

/// The cells of a tile from which a move right, left, down or up leads towards the goal.
pub fn moves_towards(goal: Point, tile: Bitboard) -> [u64; 4] {
    let before = |line: usize, tile: u32| (line + 8).saturating_sub(8 * tile as usize).min(8);
    let columns = |x| ((1 << before(x, tile.column)) - 1) * LEFT_EDGE;
    let rows = |y| ((1_u128 << (8 * before(y, tile.row))) - 1) as u64;
    [columns(goal.x), !columns(goal.x + 1), rows(goal.y), !rows(goal.y + 1)]
}
