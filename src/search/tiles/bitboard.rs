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
        let (x, y) = (point.x as u32 + 8, point.y as u32 + 8);
        Bitboard { column: x / 8, row: y / 8, bits: 1 << (y % 8 * 8 + x % 8) }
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

/// A bit for each of eight cells, which is 1 if the cell's cost is not 0.
pub fn bits_of_row(costs: [u8; 8]) -> u64 {
    const LOW_SEVEN: u64 = 0x7f * LEFT_EDGE;
    // Adding 127 to a byte's low seven bits carries into its top bit, unless they are all 0.
    let bytes = u64::from_le_bytes(costs);
    let top_bits = (bytes | ((bytes & LOW_SEVEN) + LOW_SEVEN)) & !LOW_SEVEN;
    // To multiply is to add shifted copies. These put the eight bits side by side in the top byte.
    top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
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
