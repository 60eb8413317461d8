//! The map as one flat list of bytes, with a wall all round it.
//!
//! ```text
//!   # # # # #       0  1  2  3  4      A cell is one number. Its neighbours are
//!   # . . # #       5  6  7  8  9      1 more, 1 less, a row more and a row less.
//!   # . . . #      10 11 12 13 14      Thanks to the border they always exist,
//!   # # # # #      15 16 17 18 19      so no search asks "am I at the edge?".
//! ```
//!
//! A search works on a copy, in which it marks each cell with the move that first reached it. So
//! one byte says whether a cell is a wall, whether it was seen, and which way leads back.

use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction;

/// An open cell that no search has reached. The marks below it are `Direction`s.
pub const FREE: u8 = 8;
/// A cell that cannot be entered.
pub const WALL: u8 = 9;

pub struct Flat {
    /// The size without the border.
    pub size: Size,
    /// The length of a row with its border.
    pub stride: usize,
    pub cells: Vec<u8>,
}

impl Flat {
    pub fn new(open: &Grid<bool>) -> Flat {
        let size = open.size();
        let stride = size.width + 2;
        let mut cells = vec![WALL; stride * (size.height + 2)];
        for (row, flat_row) in open.rows().zip(cells.chunks_mut(stride).skip(1)) {
            for (&is_open, cell) in row.iter().zip(&mut flat_row[1..]) {
                *cell = if is_open { FREE } else { WALL };
            }
        }
        Flat { size, stride, cells }
    }

    /// A point's number. Wrapping lets a point on the top or left border have one too.
    pub fn index(&self, point: Point) -> usize {
        point.y.wrapping_add(1) * self.stride + point.x.wrapping_add(1)
    }

    pub fn is_open(&self, point: Point) -> bool {
        self.size.contains(point) && self.cells[self.index(point)] == FREE
    }

    /// The cell that a move leads to.
    pub fn step(&self, cell: usize, direction: Direction) -> usize {
        let (across, down) = direction.offset();
        cell.wrapping_add_signed(down * self.stride as isize + across)
    }

    /// Follows the marks back from the goal, and gives the moves from the start.
    pub fn trace(&self, marks: &[u8], start: usize, goal: usize) -> Vec<Direction> {
        let offsets = Direction::ALL.map(|direction| self.step(0, direction));
        let mut moves = Vec::with_capacity(256);
        let mut cell = goal;
        while cell != start {
            let mark = usize::from(marks[cell]);
            moves.push(Direction::ALL[mark]);
            cell = cell.wrapping_sub(offsets[mark]);
        }
        moves.reverse();
        moves
    }

    /// Rubs out the marks on the cells that were seen.
    pub fn wipe(&self, marks: &mut [u8], seen: impl ExactSizeIterator<Item = usize>) {
        // Copying a byte in bulk is some thirty times quicker than picking one out.
        if seen.len() * 32 > marks.len() {
            marks.copy_from_slice(&self.cells);
        } else {
            seen.for_each(|cell| marks[cell] = FREE);
        }
    }
}
