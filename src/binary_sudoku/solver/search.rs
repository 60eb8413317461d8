//! Guessing, for when nothing more can be deduced.
//!
//! Plain backtracking is at the mercy of its first guesses: after a bad one it may spend hours on
//! cells that have nothing to do with the trouble. Two habits cure that. Each dead end is blamed
//! on its line, and guesses go to the lines with most blame for each blank. And a search that has
//! met too many dead ends starts again from the top, with more patience and with the blame kept.

use std::ops::ControlFlow;

use super::bits::places;
use super::sheet::{DeadEnd, Sheet};
use crate::binary_sudoku::{Level, Side, Symbol};
use crate::coordinates::Point;

/// Where a branch of the search ends.
pub enum Leaf<'a> {
    Solution(&'a Sheet),
    DeadEnd,
}

pub struct Search<'a> {
    blame: [f32; 2 * Side::MOST],
    /// Says which symbol to try first where neither is the better guess.
    toss: &'a mut dyn FnMut() -> Symbol,
}

impl<'a> Search<'a> {
    pub fn new(toss: &'a mut dyn FnMut() -> Symbol) -> Search<'a> {
        Search { blame: [1.0; 2 * Side::MOST], toss }
    }

    /// As many different solutions as are wanted, or all that there are if that is fewer.
    pub fn find(&mut self, sheet: &Sheet, wanted: usize) -> Vec<Sheet> {
        let mut found: Vec<Sheet> = Vec::new();
        let mut patience: u64 = 30;
        loop {
            let mut dead_ends = 0;
            let outcome = self.explore(sheet.clone(), &mut |leaf| {
                match leaf {
                    Leaf::Solution(new) if found.iter().any(|old| old.board() == new.board()) => {}
                    Leaf::Solution(new) => found.push(new.clone()),
                    Leaf::DeadEnd => dead_ends += 1,
                }
                match found.len() == wanted || dead_ends > patience {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            });
            if outcome.is_continue() || found.len() == wanted {
                return found;
            }
            patience += patience / 4;
            // Old trouble counts for less than new.
            self.blame = self.blame.map(|blame| (blame + 1.0) / 2.0);
        }
    }

    /// Visits every leaf once, until `visit` calls a halt.
    pub fn explore(
        &mut self,
        mut sheet: Sheet,
        visit: &mut impl FnMut(Leaf) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Err(DeadEnd(number)) = sheet.deduce(Level::Hard) {
            self.blame[number] += 1.0;
            return visit(Leaf::DeadEnd);
        }
        let Some(cell) = self.pick_cell(&sheet) else {
            return visit(Leaf::Solution(&sheet));
        };
        let symbol = self.pick_symbol(&sheet, cell);
        let mut guess = sheet.clone();
        guess.put(cell, symbol);
        self.explore(guess, visit)?;
        sheet.put(cell, symbol.other());
        self.explore(sheet, visit)
    }

    /// The blank where the most urgent line meets the most urgent of those that cross it.
    fn pick_cell(&self, sheet: &Sheet) -> Option<Point> {
        let line = self.most_urgent(sheet, 0..2 * sheet.side())?;
        let first_across = if line < sheet.side() { sheet.side() } else { 0 };
        let across = places(sheet.blanks(line).into()).map(|along| first_across + along);
        Some(sheet.cell(line, self.most_urgent(sheet, across)? - first_across))
    }

    fn most_urgent(&self, sheet: &Sheet, numbers: impl Iterator<Item = usize>) -> Option<usize> {
        let urgency = |number: usize| self.blame[number] / sheet.blanks(number).count_ones() as f32;
        let open = numbers.filter(|&number| sheet.blanks(number) != 0);
        let best = open.map(|number| (number, urgency(number))).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(number, _)| number)
    }

    /// The symbol that the cell's two lines are clearly short of, or else either.
    fn pick_symbol(&mut self, sheet: &Sheet, cell: Point) -> Symbol {
        let [row, column] = sheet.through(cell).map(|number| sheet.line(number));
        let tally = |symbol| row.tally(symbol) + column.tally(symbol);
        let tossed = (self.toss)();
        if tally(tossed) > tally(tossed.other()) + 1 { tossed.other() } else { tossed }
    }
}
