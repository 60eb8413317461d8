//! One player's hidden fleet, and what a shot does to it.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::placement;
use super::settings::check_size;
use super::{Cell, Chart, Layer, Lie, Piece, Settings, SetupError, ShotError, Signal};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;

/// One player's fleet. Its pieces never overlap or leave the board, and it has one General.
///
/// ```
/// use gridquest::coordinates::{Point, Size};
/// use gridquest::submarines::{Board, Cell, Layer, Lie, Piece, Signal};
///
/// let general = Cell::new(3, 0, Layer::Deep);
/// let destroyer = (Piece::destroyer(), Lie::Turned, Point::new(0, 0));
/// let mut board = Board::arranged(Size::new(4, 4), general, &[destroyer])?;
/// assert_eq!((board.general(), board.pieces().count()), (general, 1));
///
/// assert_eq!(board.fire(Cell::new(1, 2, Layer::Sea))?, Signal::Miss);
/// assert_eq!(board.fire(Cell::new(0, 1, Layer::Sea))?, Signal::Hit);
/// assert_eq!(board.fire(general)?, Signal::End);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    ships: Vec<Ship>,
    /// For each cell of each layer, which of the ships is on it.
    owners: [Grid<Option<usize>>; 3],
    general: Cell,
    chart: Chart,
}

/// A piece that has been placed.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Ship {
    /// Where its kind is in the chart's fleet.
    kind: usize,
    cells: Vec<Cell>,
    /// How many more hits will destroy it. A wreck has 0.
    lives: usize,
}

impl Board {
    /// Hides a fleet at random. Every legal placement can come up.
    ///
    /// ```
    /// # use gridquest::submarines::{Board, Settings};
    /// # use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    /// let tight = Settings::new(4, 4).submarines(5).destroyers(4).jets(1);
    /// let board = Board::random(&tight, &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
    /// assert_eq!(board.pieces().count(), 10);
    /// # Ok::<(), gridquest::submarines::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The size is outside its limits, or no room was found for a piece. The search for room has
    /// a fixed number of steps, so it always ends soon.
    pub fn random(settings: &Settings, rng: &mut impl Rng) -> Result<Board, SetupError> {
        let size = settings.size;
        check_size(size)?;
        let mut board = Board::empty(size, settings.fleet.clone());
        for (kind, points) in placement::place_fleet(size, &settings.fleet, rng)? {
            board.add(kind, points)?;
        }
        let free: Vec<Cell> = Cell::all(size).filter(|&cell| board.is_free(cell)).collect();
        let no_room = || SetupError::NoRoom { piece: "General".to_string(), wanted: 1, size };
        board.general = *free.choose(rng).ok_or_else(no_room)?;
        Ok(board)
    }

    /// Places a fleet by hand. Each piece comes with the top left corner of the box around it.
    ///
    /// # Errors
    ///
    /// The size is outside its limits, or a piece is off the board or on top of another.
    #[doc(alias = "from_pieces")]
    pub fn arranged(
        size: Size,
        general: Cell,
        pieces: &[(Piece, Lie, Point)],
    ) -> Result<Board, SetupError> {
        check_size(size)?;
        let mut fleet: Vec<(Piece, usize)> = Vec::new();
        let mut ships = Vec::new();
        for (piece, orientation, corner) in pieces {
            let kind = fleet.iter().position(|(known, _)| known == piece).unwrap_or(fleet.len());
            if kind == fleet.len() {
                fleet.push((piece.clone(), 0));
            }
            fleet[kind].1 += 1;
            let moved = |point: &Point| Point {
                x: corner.x.saturating_add(point.x),
                y: corner.y.saturating_add(point.y),
            };
            ships.push((kind, piece.shape(*orientation).iter().map(moved).collect()));
        }

        let mut board = Board::empty(size, fleet);
        for (kind, points) in ships {
            board.add(kind, points)?;
        }
        if !board.is_free(general) {
            return Err(SetupError::Misplaced { piece: "General".to_string(), cell: general });
        }
        board.general = general;
        Ok(board)
    }

    /// A board that still needs its ships, and a proper place for its General.
    fn empty(size: Size, fleet: Vec<(Piece, usize)>) -> Board {
        Board {
            ships: Vec::new(),
            owners: Layer::ALL.map(|_| Grid::new(size, None)),
            general: Cell::new(0, 0, Layer::Deep),
            chart: Chart::new(size, fleet),
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.owners[cell.layer as usize].get(cell.point) == Some(&None)
    }

    fn add(&mut self, kind: usize, points: Vec<Point>) -> Result<(), SetupError> {
        let (piece, _) = &self.chart.fleet()[kind];
        let layer = piece.layer();
        let cells: Vec<Cell> = points.into_iter().map(|point| Cell { point, layer }).collect();
        for &cell in &cells {
            if !self.is_free(cell) {
                return Err(SetupError::Misplaced { piece: piece.name().to_string(), cell });
            }
            self.owners[layer as usize][cell.point] = Some(self.ships.len());
        }
        self.ships.push(Ship { kind, cells, lives: piece.lives() });
        Ok(())
    }

    /// What the enemy knows about this board.
    #[doc(alias = "view")]
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// A secret: where the General is.
    pub fn general(&self) -> Cell {
        self.general
    }

    /// A secret: each of the other pieces, with the cells that it covers. Wrecks are among them.
    pub fn pieces(&self) -> impl Iterator<Item = (&Piece, &[Cell])> {
        self.ships.iter().map(|ship| (&self.chart.fleet()[ship.kind].0, ship.cells.as_slice()))
    }

    /// The piece on a cell, and whether it is a wreck.
    pub(super) fn piece_at(&self, cell: Cell) -> Option<(&Piece, bool)> {
        let ship = &self.ships[self.owners[cell.layer as usize][cell.point]?];
        Some((&self.chart.fleet()[ship.kind].0, ship.lives == 0))
    }

    /// Takes a shot from the enemy.
    ///
    /// # Errors
    ///
    /// The shot does not pass [`Chart::check`]. Nothing changes then.
    pub fn fire(&mut self, cell: Cell) -> Result<Signal, ShotError> {
        self.chart.check(cell)?;
        let signal = match self.owners[cell.layer as usize][cell.point] {
            Some(ship) => self.strike(ship),
            None if cell == self.general => Signal::End,
            None => Signal::Miss,
        };
        self.chart.record(cell, signal);
        Ok(signal)
    }

    fn strike(&mut self, ship: usize) -> Signal {
        let lives = &mut self.ships[ship].lives;
        if *lives == 0 {
            return Signal::Miss;
        }
        *lives -= 1;
        if *lives > 0 {
            Signal::Hit
        } else if self.ships.iter().any(|other| other.lives > 0) {
            Signal::Kill
        } else {
            Signal::End
        }
    }
}
