//! The map as one flat list, with a wall all round it.
//!
//! ```text
//!   # # # # #       0  1  2  3  4      A cell is one number. Its neighbours are
//!   # . . # #       5  6  7  8  9      1 more, 1 less, a row more and a row less.
//!   # . . . #      10 11 12 13 14      Thanks to the border they always exist,
//!   # # # # #      15 16 17 18 19      so no search asks "am I at the edge?".
//! ```
//!
//! A search can work on a copy of the list, and wall up each cell that it finds. Then "is it open,
//! and is it new?" is one question.

use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction;

pub struct Flat {
    /// The size without the border.
    pub size: Size,
    /// The length of a row with its border.
    pub stride: usize,
    pub open: Vec<bool>,
}

impl Flat {
    pub fn new(grid: &Grid<bool>) -> Flat {
        let size = grid.size();
        // In a cache, addresses that are a large power of two apart fight for the same few places.
        // So long rows are padded with more wall, to an odd multiple of 32.
        let stride = match size.width + 2 {
            short @ ..500 => short,
            long => long.next_multiple_of(32) | 32,
        };
        let mut open = vec![false; stride * (size.height + 2)];
        for (row, flat_row) in grid.rows().zip(open.chunks_mut(stride).skip(1)) {
            flat_row[1..][..size.width].copy_from_slice(row);
        }
        Flat { size, stride, open }
    }

    /// How many cells there are, with the border.
    pub fn cells(&self) -> usize {
        self.open.len()
    }

    /// A point's number. Wrapping lets a point on the top or left border have one too.
    pub fn index(&self, point: Point) -> usize {
        point.y.wrapping_add(1) * self.stride + point.x.wrapping_add(1)
    }

    pub fn is_open(&self, point: Point) -> bool {
        self.size.contains(point) && self.open[self.index(point)]
    }

    /// The cell that a move leads to.
    pub fn step(&self, cell: usize, direction: Direction) -> usize {
        let (across, down) = direction.offset();
        cell.wrapping_add_signed(down * self.stride as isize + across)
    }

    /// The cells to the right, left, below and above.
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell - 1, cell + self.stride, cell - self.stride]
    }

    /// Opens again the cells that a search has walled up in its copy.
    pub fn reopen(&self, copy: &mut [bool], cells: &[u32]) {
        // Copying in bulk is so much quicker than picking cells out that it soon pays.
        if cells.len() * 32 > copy.len() {
            copy.copy_from_slice(&self.open);
        } else {
            cells.iter().for_each(|&cell| copy[cell as usize] = true);
        }
    }
}
