//! A computer player.

mod density;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Board, Cell, Chart, Layer, Piece, Player};
use crate::console::Console;
use crate::grid::Grid;

/// Enough to settle a close choice, and too little to pass over a much likelier cell.
const PARITY_BONUS: f64 = 1.2;

/// A player that fires where the most of the placements that are still possible overlap.
///
/// ```
/// use gridquest::submarines::{Board, Computer, Settings, Signal};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut board = Board::random(&Settings::new(8, 8), &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
/// let mut computer = Computer::new(1);
/// while let Some(cell) = computer.choose(board.chart()) {
///     board.fire(cell)?;
/// }
/// assert_eq!(board.chart().shots().last().unwrap().1, Signal::End);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[doc(alias = "Bot")]
pub struct Computer {
    rng: Xoshiro256PlusPlus,
}

impl Computer {
    /// A computer that uses this seed to choose among equally good shots.
    pub fn new(seed: u64) -> Computer {
        Computer { rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Picks the next shot, or `None` when the game is over.
    ///
    /// It is given a [`Chart`], which holds only signals, so this cannot compile:
    ///
    /// ```compile_fail,E0599
    /// fn cheat(chart: &gridquest::submarines::Chart) -> gridquest::submarines::Cell {
    ///     chart.general()
    /// }
    /// ```
    pub fn choose(&mut self, chart: &Chart) -> Option<Cell> {
        let is_allowed = |cell: &Cell| chart.check(*cell).is_ok();
        // Every piece must be found in the end, so it costs nothing to clear one layer at a time.
        let cells: Vec<Cell> = match Layer::ALL.into_iter().find(|&layer| chart.left_in(layer) > 0)
        {
            Some(layer) => {
                let cells = chart.size().points().map(|point| Cell { point, layer });
                best(chart, layer, cells.filter(is_allowed).collect())
            }
            // The General is alone, and one cell is as good as another.
            None => Cell::all(chart.size()).filter(is_allowed).collect(),
        };
        cells.choose(&mut self.rng).copied()
    }
}

/// Keeps those of the cells that tie for the greatest weight.
fn best(chart: &Chart, layer: Layer, mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut weights = density::weights(chart, layer);
    if let Some(length) = bar_length(chart, layer) {
        favour_parity(&mut weights, &cells, length);
    }
    let max = cells.iter().map(|cell| weights[cell.point]).fold(0.0, f64::max);
    cells.retain(|cell| weights[cell.point] == max);
    cells
}

/// The length of the shortest piece in a layer, if all its pieces are straight bars.
fn bar_length(chart: &Chart, layer: Layer) -> Option<usize> {
    let length = |piece: &Piece| {
        let size = piece.shapes()[0].size;
        (size.width.max(size.height) == piece.area()).then_some(piece.area())
    };
    // `None` is less than any length.
    chart.fleet_in(layer).map(|(piece, _)| length(piece)).min()?
}

/// A bar of three crosses every third diagonal, wherever it lies. So shots that keep to one set of
/// diagonals leave no awkward holes. This favours the set that has the fewest cells left to try.
fn favour_parity(weights: &mut Grid<f64>, cells: &[Cell], length: usize) {
    let mut stripes = vec![Vec::new(); length];
    for cell in cells.iter().filter(|cell| weights[cell.point] > 0.0) {
        stripes[(cell.point.x + cell.point.y) % length].push(cell.point);
    }
    for point in stripes.into_iter().min_by_key(Vec::len).unwrap_or_default() {
        weights[point] *= PARITY_BONUS;
    }
}

impl Player for Computer {
    fn name(&self) -> &str {
        "The computer"
    }

    fn aim(&mut self, _console: &mut Console, _own: &Board, chart: &Chart) -> Option<Cell> {
        self.choose(chart)
    }
}
