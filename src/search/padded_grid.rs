//! The map as one array in row-major order, with a border of walls as sentinels.
//!
//! ```text
//!   0 0 0 0 0       0  1  2  3  4      A cell is one index, and holds its cost: 0 is a wall.
//!   0 1 3 0 0       5  6  7  8  9      Its neighbours are 1 more, 1 less, a row more and a
//!   0 1 1 1 0      10 11 12 13 14      row less. Thanks to the border they always exist,
//!   0 0 0 0 0      15 16 17 18 19      so no search tests for the edge.
//! ```
//!
//! A search can work on a copy of the array, and clear each cell that it visits. Then "passable
//! and not yet visited" is one condition.

use std::collections::BTreeMap;

use super::path_builder::walk_back;
use super::{MAX_SIDE, SearchError};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction;

pub const WALL: u8 = 0;

#[derive(Clone)]
pub struct PaddedGrid {
    /// The size without the border.
    pub size: Size,
    /// The length of a row with its border.
    pub stride: usize,
    pub costs: Vec<u8>,
    /// What each move adds to a cell's index.
    offsets: [usize; 8],
    /// How many passable cells have each cost.
    counts: BTreeMap<u8, usize>,
}

impl PaddedGrid {
    /// A map on which every open cell costs 1.
    pub fn from_open(open: &Grid<bool>) -> Result<PaddedGrid, SearchError> {
        let mut grid = PaddedGrid::from_grid(open)?;
        // No row has 65,536 cells, and the processor adds up small numbers many at a time.
        let in_row = |row: &[u8]| row.iter().fold(0_u16, |sum, &cost| sum + u16::from(cost));
        let open: usize = grid.rows().map(|row| usize::from(in_row(row))).sum();
        grid.counts.extend((open > 0).then_some((1, open)));
        Ok(grid)
    }

    pub fn from_costs(costs: &Grid<u8>) -> Result<PaddedGrid, SearchError> {
        let mut grid = PaddedGrid::from_grid(costs)?;
        let mut counts = [0; 256];
        costs.iter().for_each(|&cost| counts[usize::from(cost)] += 1);
        grid.counts.extend((0..=255).zip(counts).filter(|&(cost, n)| cost != WALL && n > 0));
        Ok(grid)
    }

    fn from_grid<T: Copy + Into<u8>>(map: &Grid<T>) -> Result<PaddedGrid, SearchError> {
        let size = map.size();
        if size.width.max(size.height) > MAX_SIDE {
            return Err(SearchError::TooLarge(size));
        }
        // In a cache, addresses that are a large power of two apart compete for the same few sets.
        // So long rows are padded with more wall, to an odd multiple of 32.
        let stride = match size.width + 2 {
            short @ ..500 => short,
            long => long.next_multiple_of(32) | 32,
        };
        let mut costs = vec![WALL; stride * (size.height + 2)];
        for (row, padded_row) in map.rows().zip(costs.chunks_mut(stride).skip(1)) {
            padded_row[1..].iter_mut().zip(row).for_each(|(cost, &cell)| *cost = cell.into());
        }
        let offsets =
            Direction::ALL.map(|way| (way.offset().1 * stride as isize + way.offset().0) as usize);
        Ok(PaddedGrid { size, stride, costs, offsets, counts: BTreeMap::new() })
    }

    /// Changes a cell's cost, and gives the one that it had.
    pub fn set(&mut self, cell: usize, cost: u8) -> u8 {
        let old = std::mem::replace(&mut self.costs[cell], cost);
        if cost != WALL {
            *self.counts.entry(cost).or_default() += 1;
        }
        match self.counts.get_mut(&old) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = self.counts.remove(&old),
        }
        old
    }

    /// Do all passable cells cost the same?
    pub fn is_uniform(&self) -> bool {
        self.counts.len() <= 1
    }

    /// The least that a passable cell costs.
    pub fn min_cost(&self) -> u64 {
        self.counts.keys().next().map_or(1, |&cost| cost.into())
    }

    /// What a passable cell costs on average, rounded down.
    pub fn mean_cost(&self) -> u64 {
        let total: u64 = self.counts.iter().map(|(&cost, &n)| u64::from(cost) * n as u64).sum();
        total.checked_div(self.counts.values().sum::<usize>() as u64).unwrap_or(1)
    }

    /// How many cells there are, with the border.
    pub fn cells(&self) -> usize {
        self.costs.len()
    }

    /// The rows, without the border.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        let padded_rows = self.costs.chunks(self.stride).skip(1).take(self.size.height);
        padded_rows.map(|row| &row[1..=self.size.width])
    }

    pub fn index(&self, point: Point) -> usize {
        (point.y + 1) * self.stride + point.x + 1
    }

    pub fn point(&self, cell: usize) -> Point {
        Point::new(cell % self.stride - 1, cell / self.stride - 1)
    }

    pub fn is_passable(&self, point: Point) -> bool {
        self.size.contains(point) && self.costs[self.index(point)] != WALL
    }

    /// The cell that a move leads to.
    #[inline(always)]
    pub fn step(&self, cell: usize, direction: Direction) -> usize {
        cell.wrapping_add(self.offsets[direction as usize])
    }

    /// Is the cell ahead passable, and for a diagonal move the two beside it as well?
    #[inline(always)]
    pub fn can_move(&self, cell: usize, direction: Direction) -> bool {
        let (ahead, (dx, _)) = (self.step(cell, direction), direction.offset());
        let touched = [ahead, cell.wrapping_add_signed(dx), ahead.wrapping_add_signed(-dx)];
        touched.iter().all(|&cell| self.costs[cell] != WALL)
    }

    /// The cell that each move enters, with that move.
    pub fn walk(&self, at: Point, moves: &[Direction]) -> impl Iterator<Item = (usize, Direction)> {
        let mut cell = self.index(at);
        moves.iter().map(move |&way| {
            cell = self.step(cell, way);
            (cell, way)
        })
    }

    /// The moves that lead to a cell, given the move by which each was found. The start has none.
    pub fn path_to(&self, end: usize, by: impl Fn(usize) -> Option<Direction>) -> Vec<Direction> {
        let back = |cell: usize, way| (cell.wrapping_sub(self.offsets[way as usize]), way);
        walk_back(end, |cell| by(cell).map(|way| back(cell, way)))
    }

    /// The cells to the right, left, below and above.
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell - 1, cell + self.stride, cell - self.stride]
    }

    /// For every cell at once, the costs of the cells that lie so far from it in x and in y. It
    /// starts at the map's first cell, which has the index `stride + 1`.
    pub fn shifted(&self, dx: isize, dy: isize) -> &[u8] {
        let first = (self.stride + 1).wrapping_add_signed(dy * self.stride as isize + dx);
        self.costs.get(first..).unwrap_or_default()
    }

    /// A diagonal move needs a square of four passable cells, and a narrow maze has none.
    pub fn has_square(&self) -> bool {
        let upper = self.shifted(0, 0).iter().zip(self.shifted(1, 0));
        let lower = self.shifted(0, 1).iter().zip(self.shifted(1, 1));
        upper.zip(lower).any(|((&a, &b), (&c, &d))| a.min(b).min(c).min(d) != WALL)
    }

    /// Marks these cells as unvisited again, in a search's copy of `costs`.
    pub fn reset(&self, unvisited: &mut [u8], cells: &[u32]) {
        // Copying in bulk is so much quicker than picking cells out that it soon pays.
        if cells.len() * 32 > unvisited.len() {
            unvisited.copy_from_slice(&self.costs);
        } else {
            cells.iter().for_each(|&cell| unvisited[cell as usize] = self.costs[cell as usize]);
        }
    }
}
