//! What a player can see of the enemy's board.

use super::{Cell, Layer, Piece, ShotError};
use crate::coordinates::Size;
use crate::grid::Grid;

/// The answer to a shot. [`Board`](super::Board) has an example.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(alias = "ShotResult")]
pub enum Signal {
    /// Nothing is there, or only a wreck.
    Miss,
    /// A piece is hurt, but not destroyed.
    Hit,
    /// A piece is destroyed.
    Kill,
    /// The General is hit, or the last of the other pieces is destroyed. The shot wins the game.
    End,
}

/// The shots at one board, and their signals.
///
/// A chart knows which pieces there are, but not where, so code that is given one cannot cheat.
///
/// ```
/// use gridquest::coordinates::Size;
/// use gridquest::submarines::{Board, Cell, Layer, ShotError, Signal};
///
/// let mut board = Board::arranged(Size::new(4, 4), Cell::new(3, 0, Layer::Deep), &[])?;
/// let shot = Cell::new(1, 2, Layer::Sea);
/// board.fire(shot)?;
///
/// let chart = board.chart();
/// assert_eq!((chart.size(), chart.fleet().len()), (Size::new(4, 4), 0));
/// assert_eq!(chart.shots(), [(shot, Signal::Miss)]);
/// assert_eq!(chart.signal_at(shot), Some(Signal::Miss));
/// assert_eq!(chart.check(shot), Err(ShotError::Repeat(shot)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[doc(alias("View", "TrackingGrid"))]
pub struct Chart {
    fleet: Vec<(Piece, usize)>,
    shots: Vec<(Cell, Signal)>,
    /// For each cell of each layer, where it is in `shots`.
    order: [Grid<Option<usize>>; 3],
}

impl Chart {
    pub(super) fn new(size: Size, fleet: Vec<(Piece, usize)>) -> Chart {
        Chart { fleet, shots: Vec::new(), order: Layer::ALL.map(|_| Grid::new(size, None)) }
    }

    /// The width and height of the board.
    pub fn size(&self) -> Size {
        self.order[0].size()
    }

    /// Each kind of piece that the board began with, and how many. The General is not listed.
    pub fn fleet(&self) -> &[(Piece, usize)] {
        &self.fleet
    }

    /// The shots so far, oldest first.
    pub fn shots(&self) -> &[(Cell, Signal)] {
        &self.shots
    }

    /// The signal that a cell gave, or `None` if it has not been shot at.
    pub fn signal_at(&self, cell: Cell) -> Option<Signal> {
        Some(self.shots[self.shot_index(cell)?].1)
    }

    /// May this cell be shot at?
    ///
    /// # Errors
    ///
    /// The game is over, or the cell is off the board, or it has been shot at before.
    pub fn check(&self, cell: Cell) -> Result<(), ShotError> {
        if self.has_ended() {
            Err(ShotError::GameOver)
        } else if !self.size().contains(cell.point) {
            Err(ShotError::OffBoard(cell, self.size()))
        } else if self.shot_index(cell).is_some() {
            Err(ShotError::Repeat(cell))
        } else {
            Ok(())
        }
    }

    /// How many shots came before the one at this cell.
    pub(super) fn shot_index(&self, cell: Cell) -> Option<usize> {
        *self.order[cell.layer as usize].get(cell.point)?
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.shots.last(), Some((_, Signal::End)))
    }

    /// The part of the fleet that is in one layer.
    pub(super) fn fleet_in(&self, layer: Layer) -> impl Iterator<Item = &(Piece, usize)> {
        self.fleet.iter().filter(move |(piece, _)| piece.layer() == layer)
    }

    /// The cells of a layer that gave a Kill.
    pub(super) fn kills_in(&self, layer: Layer) -> impl Iterator<Item = Cell> {
        let kills = self.shots.iter().filter(|(_, signal)| *signal == Signal::Kill);
        kills.map(|&(cell, _)| cell).filter(move |cell| cell.layer == layer)
    }

    /// How many pieces of a layer have not given a Kill.
    pub(super) fn left_in(&self, layer: Layer) -> usize {
        let at_first: usize = self.fleet_in(layer).map(|(_, count)| count).sum();
        at_first - self.kills_in(layer).count()
    }

    pub(super) fn record(&mut self, cell: Cell, signal: Signal) {
        self.order[cell.layer as usize][cell.point] = Some(self.shots.len());
        self.shots.push((cell, signal));
    }
}
