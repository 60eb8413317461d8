//! The map as one array in row-major order, with a border of walls as sentinels.
//!
//! ```text
//!   # # # # #       0  1  2  3  4      A cell is one index. Its neighbours are
//!   # . . # #       5  6  7  8  9      1 more, 1 less, a row more and a row less.
//!   # . . . #      10 11 12 13 14      Thanks to the border they always exist,
//!   # # # # #      15 16 17 18 19      so no search tests for the edge.
//! ```
//!
//! A search can work on a copy of the array, and clear each cell that it visits. Then "passable
//! and not yet visited" is one condition.

use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction;

pub struct PaddedGrid {
    /// The size without the border.
    pub size: Size,
    /// The length of a row with its border.
    pub stride: usize,
    pub passable: Vec<bool>,
}

impl PaddedGrid {
    pub fn new(grid: &Grid<bool>) -> PaddedGrid {
        let size = grid.size();
        // In a cache, addresses that are a large power of two apart compete for the same few sets.
        // So long rows are padded with more wall, to an odd multiple of 32.
        let stride = match size.width + 2 {
            short @ ..500 => short,
            long => long.next_multiple_of(32) | 32,
        };
        let mut passable = vec![false; stride * (size.height + 2)];
        for (row, padded_row) in grid.rows().zip(passable.chunks_mut(stride).skip(1)) {
            padded_row[1..][..size.width].copy_from_slice(row);
        }
        PaddedGrid { size, stride, passable }
    }

    /// How many cells there are, with the border.
    pub fn cells(&self) -> usize {
        self.passable.len()
    }

    /// A point's index. Wrapping lets a point on the top or left border have one too.
    pub fn index(&self, point: Point) -> usize {
        point.y.wrapping_add(1) * self.stride + point.x.wrapping_add(1)
    }

    pub fn is_passable(&self, point: Point) -> bool {
        self.size.contains(point) && self.passable[self.index(point)]
    }

    /// The cell that a move leads to.
    pub fn step(&self, cell: usize, direction: Direction) -> usize {
        let (dx, dy) = direction.offset();
        cell.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    /// The cells to the right, left, below and above.
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell - 1, cell + self.stride, cell - self.stride]
    }

    /// Marks these cells as unvisited again, in a search's copy of `passable`.
    pub fn reset(&self, unvisited: &mut [bool], cells: &[u32]) {
        // Copying in bulk is so much quicker than picking cells out that it soon pays.
        if cells.len() * 32 > unvisited.len() {
            unvisited.copy_from_slice(&self.passable);
        } else {
            cells.iter().for_each(|&cell| unvisited[cell as usize] = true);
        }
    }
}
