//! A board as bit masks, and constraint propagation: deducing until nothing more follows.

use std::ops::Range;

use super::bits::{Bits, all, set_bits};
use super::whole_line;
use crate::binary_sudoku::{Board, Level, Side, Symbol};
use crate::coordinates::Point;

/// The number of a line that cannot be finished.
pub struct DeadEnd(pub usize);

/// Every cell is kept twice, in its row and in its column. The lines are numbered with the rows
/// first, so a set of lines is one `u64`.
#[derive(Clone)]
pub struct Bitboard {
    side: Side,
    pub allows_duplicates: bool,
    lines: [Bits; 2 * Side::MAX],
    /// The lines that have changed since the quick deductions saw them.
    dirty: u64,
    /// The lines that have changed since they were looked at as a whole.
    dirty_whole: u64,
}

impl Bitboard {
    pub fn new(board: &Board) -> Bitboard {
        let lines = [Bits::default(); 2 * Side::MAX];
        let (side, allows_duplicates) = (board.side(), board.allows_duplicates);
        let mut bitboard = Bitboard { side, allows_duplicates, lines, dirty: 0, dirty_whole: 0 };
        for cell in board.size().points() {
            if let Some(symbol) = board[cell] {
                bitboard.put(cell, symbol);
            }
        }
        bitboard
    }

    pub fn board(&self) -> Board {
        let mut board = Board::from_fn(self.side, |cell| self.lines[cell.y].get(cell.x));
        board.allows_duplicates = self.allows_duplicates;
        board
    }

    pub fn side(&self) -> usize {
        self.side.get()
    }

    pub fn line(&self, number: usize) -> Bits {
        self.lines[number]
    }

    pub fn blanks(&self, number: usize) -> u32 {
        all(self.side()) & !self.lines[number].filled()
    }

    pub fn is_full(&self) -> bool {
        (0..self.side()).all(|row| self.blanks(row) == 0)
    }

    /// The cell that lies this far along a line.
    pub fn cell(&self, number: usize, along: usize) -> Point {
        match number.checked_sub(self.side()) {
            None => Point::new(along, number),
            Some(x) => Point::new(x, along),
        }
    }

    /// The numbers of a cell's row and column.
    pub fn through(&self, cell: Point) -> [usize; 2] {
        [cell.y, self.side() + cell.x]
    }

    /// The numbers of all the lines that run the same way as this one.
    pub fn parallel(&self, number: usize) -> Range<usize> {
        let side = self.side();
        if number < side { 0..side } else { side..2 * side }
    }

    pub fn put(&mut self, cell: Point, symbol: Symbol) {
        let [row, column] = self.through(cell);
        self.lines[row][symbol] |= 1 << cell.x;
        self.lines[column][symbol] |= 1 << cell.y;
        self.dirty |= (1 << row) | (1 << column);
        self.dirty_whole |= (1 << row) | (1 << column);
    }

    /// Empties a cell of a bitboard on which nothing has been deduced yet.
    pub fn clear(&mut self, cell: Point) {
        let [row, column] = self.through(cell);
        for symbol in Symbol::BOTH {
            self.lines[row][symbol] &= !(1 << cell.x);
            self.lines[column][symbol] &= !(1 << cell.y);
        }
    }

    /// Fills in all that follows by the deductions of a level.
    pub fn deduce(&mut self, level: Level) -> Result<(), DeadEnd> {
        while self.step(level)? {}
        Ok(())
    }

    /// Do the deductions of a level reach this cell? They stop as soon as they do.
    pub fn reaches(mut self, cell: Point, level: Level) -> bool {
        while self.lines[cell.y].get(cell.x).is_none() {
            if !matches!(self.step(level), Ok(true)) {
                return false;
            }
        }
        true
    }

    /// Does the cheapest pending work. `false` means that there was none.
    fn step(&mut self, level: Level) -> Result<bool, DeadEnd> {
        let side = self.side();
        if self.dirty != 0 {
            for number in set_bits(std::mem::take(&mut self.dirty)) {
                let line = self.lines[number];
                if Symbol::BOTH.into_iter().any(|symbol| line.count(symbol) > side / 2) {
                    return Err(DeadEnd(number));
                }
                self.mark(
                    number,
                    line.beside_pairs(side) | line.between_alike() | line.after_half(side),
                )?;
            }
        } else if level == Level::Easy {
            return Ok(false);
        } else if let Some(number) = set_bits(self.dirty_whole).next() {
            let line = self.lines[number];
            if self.blanks(number) != 0 && (level == Level::Hard || line.lacks_one(side)) {
                self.mark(number, whole_line::forced(line, side))?;
            }
            self.dirty_whole &= !(1 << number);
        } else if level == Level::Medium || self.allows_duplicates {
            return Ok(false);
        } else {
            self.avoid_duplicates(0..side)?;
            self.avoid_duplicates(side..2 * side)?;
            return Ok(self.dirty != 0);
        }
        Ok(true)
    }

    fn avoid_duplicates(&mut self, numbers: Range<usize>) -> Result<(), DeadEnd> {
        let full = numbers.clone().filter(|&number| self.blanks(number) == 0);
        let full: u64 = full.map(|number| 1 << number).sum();
        for number in numbers {
            let line = self.lines[number];
            if self.blanks(number) == 0 {
                if set_bits(full).any(|other| other != number && self.lines[other] == line) {
                    return Err(DeadEnd(number));
                }
            } else if line.lacks_one(self.side()) {
                for other in set_bits(full) {
                    self.mark(number, line.differing_from(self.lines[other]))?;
                }
            }
        }
        Ok(())
    }

    /// Adds marks to a line, and to the lines that cross it.
    fn mark(&mut self, number: usize, marks: Bits) -> Result<(), DeadEnd> {
        let line = self.lines[number];
        if (line | marks).has_conflict() {
            return Err(DeadEnd(number));
        }
        for symbol in Symbol::BOTH {
            for along in set_bits((marks[symbol] & !line[symbol]).into()) {
                self.put(self.cell(number, along), symbol);
            }
        }
        Ok(())
    }
}
