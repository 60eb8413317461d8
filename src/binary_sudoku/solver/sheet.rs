//! A board in the solver's own form, and deducing on it until nothing more follows.

use std::ops::Range;

use super::bits::{Bits, all, places};
use super::whole_line;
use crate::binary_sudoku::{Board, Level, Side, Symbol};
use crate::coordinates::Point;

/// The number of a line that cannot be finished.
pub struct DeadEnd(pub usize);

/// Every cell is kept twice, in its row and in its column. The lines are numbered with the rows
/// first, so a set of lines is one `u64`.
#[derive(Clone)]
pub struct Sheet {
    side: Side,
    lines: [Bits; 2 * Side::MOST],
    /// The lines that have changed since the quick deductions saw them.
    unseen: u64,
    /// The lines that have changed since they were looked at as a whole.
    unstudied: u64,
}

impl Sheet {
    pub fn new(board: &Board) -> Sheet {
        let lines = [Bits::default(); 2 * Side::MOST];
        let mut sheet = Sheet { side: board.side(), lines, unseen: 0, unstudied: 0 };
        for cell in board.size().points() {
            if let Some(symbol) = board[cell] {
                sheet.put(cell, symbol);
            }
        }
        sheet
    }

    pub fn board(&self) -> Board {
        Board::from_fn(self.side, |cell| self.lines[cell.y].get(cell.x))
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
        self.unseen |= (1 << row) | (1 << column);
        self.unstudied |= (1 << row) | (1 << column);
    }

    /// Empties a cell of a sheet on which nothing has been deduced yet.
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

    /// Does the cheapest work that is waiting. `false` means that there was none.
    fn step(&mut self, level: Level) -> Result<bool, DeadEnd> {
        let side = self.side();
        if self.unseen != 0 {
            for number in places(std::mem::take(&mut self.unseen)) {
                let line = self.lines[number];
                if Symbol::BOTH.into_iter().any(|symbol| line.tally(symbol) > side / 2) {
                    return Err(DeadEnd(number));
                }
                self.mark(
                    number,
                    line.beside_pairs(side) | line.in_gaps() | line.after_half(side),
                )?;
            }
        } else if level == Level::Easy {
            return Ok(false);
        } else if let Some(number) = places(self.unstudied).next() {
            let line = self.lines[number];
            if self.blanks(number) != 0 && (level == Level::Hard || line.lacks_one(side)) {
                self.mark(number, whole_line::agreed(line, side))?;
            }
            self.unstudied &= !(1 << number);
        } else if level == Level::Medium {
            return Ok(false);
        } else {
            self.avoid_twins(0..side)?;
            self.avoid_twins(side..2 * side)?;
            return Ok(self.unseen != 0);
        }
        Ok(true)
    }

    fn avoid_twins(&mut self, numbers: Range<usize>) -> Result<(), DeadEnd> {
        let full = numbers.clone().filter(|&number| self.blanks(number) == 0);
        let full: u64 = full.map(|number| 1 << number).sum();
        for number in numbers {
            let line = self.lines[number];
            if self.blanks(number) == 0 {
                if places(full).any(|other| other != number && self.lines[other] == line) {
                    return Err(DeadEnd(number));
                }
            } else if line.lacks_one(self.side()) {
                for other in places(full) {
                    self.mark(number, line.unlike(self.lines[other]))?;
                }
            }
        }
        Ok(())
    }

    /// Adds marks to a line, and to the lines that cross it.
    fn mark(&mut self, number: usize, marks: Bits) -> Result<(), DeadEnd> {
        let line = self.lines[number];
        if (line | marks).clashes() {
            return Err(DeadEnd(number));
        }
        for symbol in Symbol::BOTH {
            for along in places((marks[symbol] & !line[symbol]).into()) {
                self.put(self.cell(number, along), symbol);
            }
        }
        Ok(())
    }
}
