//! Backtracking search, for when nothing more can be deduced.
//!
//! Plain backtracking is at the mercy of its first guesses: after a bad one it may spend hours on
//! cells that have nothing to do with the trouble. Two techniques cure that. Each dead end adds
//! to the weight of its line, and the search branches on the lines with most weight for each blank,
//! as in the dom/wdeg heuristic. And a search that has met too many dead ends restarts, with a
//! higher cutoff and with the weights kept.

use std::ops::ControlFlow;

use super::bitboard::{Bitboard, DeadEnd};
use super::bits::set_bits;
use crate::binary_sudoku::{Level, Side, Symbol};
use crate::coordinates::Point;

/// Where a branch of the search ends.
pub enum Leaf<'a> {
    Solution(&'a Bitboard),
    DeadEnd,
}

pub struct Search<'a> {
    weights: [f32; 2 * Side::MAX],
    /// Says which symbol to try first where neither is the better guess.
    tie_break: &'a mut dyn FnMut() -> Symbol,
}

impl<'a> Search<'a> {
    pub fn new(tie_break: &'a mut dyn FnMut() -> Symbol) -> Search<'a> {
        Search { weights: [1.0; 2 * Side::MAX], tie_break }
    }

    /// As many different solutions as are wanted, or all that there are if that is fewer.
    pub fn find(&mut self, bitboard: &Bitboard, wanted: usize) -> Vec<Bitboard> {
        let mut found: Vec<Bitboard> = Vec::new();
        let mut cutoff: u64 = 30;
        loop {
            let mut dead_ends = 0;
            let outcome = self.explore(bitboard.clone(), &mut |leaf| {
                match leaf {
                    Leaf::Solution(new) if found.iter().any(|old| old.board() == new.board()) => {}
                    Leaf::Solution(new) => found.push(new.clone()),
                    Leaf::DeadEnd => dead_ends += 1,
                }
                match found.len() == wanted || dead_ends > cutoff {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            });
            if outcome.is_continue() || found.len() == wanted {
                return found;
            }
            cutoff += cutoff / 4;
            // The weights decay, so that old dead ends count for less than new ones.
            self.weights = self.weights.map(|weight| (weight + 1.0) / 2.0);
        }
    }

    /// Visits every leaf once, until `visit` breaks.
    pub fn explore(
        &mut self,
        mut bitboard: Bitboard,
        visit: &mut impl FnMut(Leaf) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Err(DeadEnd(number)) = bitboard.deduce(Level::Hard) {
            self.weights[number] += 1.0;
            return visit(Leaf::DeadEnd);
        }
        let Some(cell) = self.pick_cell(&bitboard) else {
            return visit(Leaf::Solution(&bitboard));
        };
        let symbol = self.pick_symbol(&bitboard, cell);
        let mut guess = bitboard.clone();
        guess.put(cell, symbol);
        self.explore(guess, visit)?;
        bitboard.put(cell, symbol.other());
        self.explore(bitboard, visit)
    }

    /// The blank where the line of highest priority meets the best of those that cross it.
    fn pick_cell(&self, bitboard: &Bitboard) -> Option<Point> {
        let line = self.best_line(bitboard, 0..2 * bitboard.side())?;
        let first_across = if line < bitboard.side() { bitboard.side() } else { 0 };
        let across = set_bits(bitboard.blanks(line).into()).map(|along| first_across + along);
        Some(bitboard.cell(line, self.best_line(bitboard, across)? - first_across))
    }

    fn best_line(
        &self,
        bitboard: &Bitboard,
        numbers: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let priority =
            |number: usize| self.weights[number] / bitboard.blanks(number).count_ones() as f32;
        let open = numbers.filter(|&number| bitboard.blanks(number) != 0);
        let best = open.map(|number| (number, priority(number))).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(number, _)| number)
    }

    /// The symbol that the cell's two lines are clearly short of, or else either.
    fn pick_symbol(&mut self, bitboard: &Bitboard, cell: Point) -> Symbol {
        let [row, column] = bitboard.through(cell).map(|number| bitboard.line(number));
        let count = |symbol| row.count(symbol) + column.count(symbol);
        let first = (self.tie_break)();
        if count(first) > count(first.other()) + 1 { first.other() } else { first }
    }
}
