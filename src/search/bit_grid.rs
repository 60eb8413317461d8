//! The map with a bit for each cell, so that a row or a column is scanned 64 cells at a time.
//!
//! ```text
//!   . . . # . .      1 1 1 0 1 1 0 0      A row is a whole number of words. It has at least one
//!   . # . . . .      1 0 1 1 1 1 0 0      bit to spare, which is the wall on both its sides.
//! ```
//!
//! One instruction counts the zeros at either end of a word, and so finds the next bit that is set.
//! To scan a column as quickly, scan a row of the *transpose*, where x and y have changed places.

use crate::coordinates::{Point, Size};

/// How many cells after the first a [`window`](BitGrid::window) is sure to have.
pub const WINDOW: usize = 56;

#[derive(Clone)]
pub struct BitGrid {
    /// How many bits a row takes.
    pub stride: usize,
    /// The rows, with one more row and one more word of wall at each end. A word is kept as its
    /// bytes, so that a window can start at any of them.
    words: Vec<[u8; 8]>,
}

impl BitGrid {
    /// All zeros.
    pub fn new(size: Size) -> BitGrid {
        let words = size.width / 64 + 1;
        BitGrid { stride: 64 * words, words: vec![[0; 8]; words * (size.height + 2) + 2] }
    }

    /// The map with these rows, and its transpose, which is made 64 × 64 cells at a time.
    pub fn with_transpose<'a, T: Copy + Into<u8> + 'a>(
        size: Size,
        rows: impl Iterator<Item = &'a [T]>,
    ) -> [BitGrid; 2] {
        let [mut grid, mut other] = [size, Size::new(size.height, size.width)].map(BitGrid::new);
        let (across, down) = (grid.stride / 64, other.stride / 64);
        for (row, words) in rows.zip(grid.words[across + 1..].chunks_mut(across)) {
            let (whole, rest) = row.as_chunks::<64>();
            words.iter_mut().zip(whole).for_each(|(word, cells)| *word = pack(cells).to_le_bytes());
            words[whole.len()] = pack(rest).to_le_bytes();
        }
        for Point { x, y } in Size::new(size.width.div_ceil(64), size.height.div_ceil(64)).points()
        {
            let from = grid.words[(64 * y + 1) * across + x + 1..].iter().step_by(across);
            let to = other.words[(64 * x + 1) * down + y + 1..].iter_mut().step_by(down);
            let mut square = [0; 64];
            square.iter_mut().zip(from).for_each(|(row, &word)| *row = u64::from_le_bytes(word));
            transpose(&mut square);
            to.zip(square).for_each(|(word, row)| *word = row.to_le_bytes());
        }
        [grid, other]
    }

    /// The number of a cell's bit.
    pub fn index(&self, cell: Point) -> usize {
        (cell.y + 1) * self.stride + cell.x + 64
    }

    pub fn point(&self, index: usize) -> Point {
        Point::new((index - 64) % self.stride, (index - 64) / self.stride - 1)
    }

    pub fn get(&self, index: usize) -> bool {
        self.words.as_flattened()[index / 8] >> (index % 8) & 1 == 1
    }

    pub fn set(&mut self, index: usize, bit: bool) {
        let byte = &mut self.words.as_flattened_mut()[index / 8];
        *byte = *byte & !(1 << (index % 8)) | u8::from(bit) << (index % 8);
    }

    /// The bits from this one on, which is the lowest.
    pub fn window(&self, index: usize) -> u64 {
        let bytes = &self.words.as_flattened()[index / 8..index / 8 + 8];
        u64::from_le_bytes(bytes.try_into().expect("there are eight")) >> (index % 8)
    }
}

/// A bit for each of up to 64 cells, which is 1 if the cell is not 0 or false.
#[inline(always)]
pub fn pack<T: Copy + Into<u8>>(cells: &[T]) -> u64 {
    let (eights, rest) = cells.as_chunks::<8>();
    let last = rest.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell.into() != 0));
    eights.iter().enumerate().fold(last << (8 * eights.len() % 64), |bits, (place, eight)| {
        let mut flags = u64::from_le_bytes(eight.map(T::into));
        if flags & 0xfefe_fefe_fefe_fefe != 0 {
            flags = u64::from_le_bytes(eight.map(|cost| cost.into().min(1)));
        }
        // To multiply is to add shifted copies. These put the eight bits side by side at the top.
        bits | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * place)
    })
}

/// Swaps the top right quarter with the bottom left one, then likewise in each quarter, and so on.
fn transpose(square: &mut [u64; 64]) {
    for side in (0..6).map(|level| 32 >> level) {
        let left_halves = u64::MAX / ((1 << side) + 1);
        for band in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = band.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> side ^ *lower) & left_halves;
                (*upper, *lower) = (*upper ^ differences << side, *lower ^ differences);
            }
        }
    }
}
