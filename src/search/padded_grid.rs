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
    /// How many passable cells have each cost.
    counts: BTreeMap<u8, usize>,
}

impl PaddedGrid {
    /// A map on which every open cell costs 1.
    pub fn from_open<'a>(size: Size, rows: impl Iterator<Item = &'a [bool]>) -> PaddedGrid {
        let mut grid = PaddedGrid::from_rows(size, rows);
        // No row has 65,536 cells, and the processor adds up small numbers many at a time.
        let in_row = |row: &[u8]| row.iter().fold(0_u16, |sum, &cost| sum + u16::from(cost));
        let open: usize = grid.rows().map(|row| usize::from(in_row(row))).sum();
        grid.counts.extend((open > 0).then_some((1, open)));
        grid
    }

    pub fn from_costs(costs: &Grid<u8>) -> PaddedGrid {
        let mut grid = PaddedGrid::from_rows(costs.size(), costs.rows());
        let mut counts = [0; 256];
        costs.iter().for_each(|&cost| counts[usize::from(cost)] += 1);
        grid.counts.extend((0..=255).zip(counts).filter(|&(cost, n)| cost != WALL && n > 0));
        grid
    }

    fn from_rows<'a, T>(size: Size, rows: impl Iterator<Item = &'a [T]>) -> PaddedGrid
    where
        T: Copy + Into<u8> + 'a,
    {
        // In a cache, addresses that are a large power of two apart compete for the same few sets.
        // So long rows are padded with more wall, to an odd multiple of 32.
        let stride = match size.width + 2 {
            short @ ..500 => short,
            long => long.next_multiple_of(32) | 32,
        };
        let mut costs = vec![WALL; stride * (size.height + 2)];
        for (row, padded_row) in rows.zip(costs.chunks_mut(stride).skip(1)) {
            padded_row[1..].iter_mut().zip(row).for_each(|(cost, &cell)| *cost = cell.into());
        }
        PaddedGrid { size, stride, costs, counts: BTreeMap::new() }
    }

    pub fn set(&mut self, cell: usize, cost: u8) {
        let old = std::mem::replace(&mut self.costs[cell], cost);
        *self.counts.entry(cost).or_default() += 1;
        self.counts.entry(old).and_modify(|count| *count -= 1);
        self.counts.retain(|&cost, &mut count| cost != WALL && count > 0);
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
        let (dx, dy) = direction.offset();
        cell.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    /// Is the cell ahead passable, and for a diagonal move the two beside it as well?
    #[inline(always)]
    pub fn can_move(&self, cell: usize, direction: Direction) -> bool {
        let (ahead, (dx, _)) = (self.step(cell, direction), direction.offset());
        let touched = [ahead, cell.wrapping_add_signed(dx), ahead.wrapping_add_signed(-dx)];
        touched.iter().all(|&cell| self.costs[cell] != WALL)
    }

    /// Are these moves legal, and do they lead from the one point to the other?
    pub fn leads(&self, from: Point, moves: &[Direction], to: Point) -> bool {
        let step = |cell, &way: &Direction| self.can_move(cell, way).then(|| self.step(cell, way));
        moves.iter().try_fold(self.index(from), step) == Some(self.index(to))
    }

    /// The moves that lead to a cell, given the move by which each was found. The start has none.
    pub fn reconstruct_path(
        &self,
        mut cell: usize,
        came_by: impl Fn(usize) -> Option<Direction>,
    ) -> Vec<Direction> {
        let offsets = Direction::ALL.map(|direction| self.step(0, direction));
        let mut moves = Vec::with_capacity(256);
        while let Some(direction) = came_by(cell) {
            moves.push(direction);
            cell = cell.wrapping_sub(offsets[direction as usize]);
        }
        moves.reverse();
        moves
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
