//! A walk over a board: a start, and then moves of one cell each.

use std::f64::consts::SQRT_2;

use crate::coordinates::Point;
use crate::grid::Grid;

/// A move to a neighbouring cell. A longer move cannot be written.
///
/// ```
/// use gridquest::{coordinates::Point, path::Direction};
///
/// assert_eq!(Direction::Up.offset(), (0, -1));
/// assert_eq!(Direction::Up.step(Point::new(3, 1)), Some(Point::new(3, 0)));
/// assert_eq!(Direction::Up.step(Point::new(3, 0)), None);
/// assert_eq!(Direction::UpLeft.opposite(), Direction::DownRight);
/// assert!(Direction::UpLeft.is_diagonal() && !Direction::Up.is_diagonal());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Right,
    Left,
    Down,
    Up,
    DownRight,
    UpLeft,
    DownLeft,
    UpRight,
}

use Direction::*;

impl Direction {
    /// The four straight moves, in the order in which breadth-first search tries them.
    pub const STRAIGHT: [Direction; 4] = [Right, Left, Down, Up];

    /// The straight moves, and then the diagonal ones.
    pub const ALL: [Direction; 8] = [Right, Left, Down, Up, DownRight, UpLeft, DownLeft, UpRight];

    /// What the move adds to x and to y.
    #[doc(alias = "delta")]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Right => (1, 0),
            Left => (-1, 0),
            Down => (0, 1),
            Up => (0, -1),
            DownRight => (1, 1),
            UpLeft => (-1, -1),
            DownLeft => (-1, 1),
            UpRight => (1, -1),
        }
    }

    /// The move that undoes this one.
    #[doc(alias = "reverse")]
    pub const fn opposite(self) -> Direction {
        [Left, Right, Up, Down, UpLeft, DownRight, UpRight, DownLeft][self as usize]
    }

    /// Does the move change both x and y?
    pub const fn is_diagonal(self) -> bool {
        !matches!(self, Right | Left | Down | Up)
    }

    /// Its bit, in a set of moves that is held in one byte.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// Where the move leads, or `None` past the top or left edge, where there are no points.
    #[doc(alias("neighbour", "neighbor"))]
    pub fn step(self, from: Point) -> Option<Point> {
        let (dx, dy) = self.offset();
        Some(Point::new(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?))
    }
}

/// A start and its moves. A start alone is a path too.
///
/// ```
/// use gridquest::coordinates::Point;
/// use gridquest::path::{Direction::*, Path};
///
/// let path = Path { start: Point::new(0, 1), moves: vec![Right, Up] };
/// let cells = [Point::new(0, 1), Point::new(1, 1), Point::new(1, 0)];
/// assert_eq!(path.cells(), Some(cells.to_vec()));
/// assert_eq!(path.length(), 2.0);
///
/// let astray = Path { start: Point::new(0, 0), moves: vec![UpRight, Down] };
/// assert_eq!(astray.cells(), None);
/// assert_eq!(astray.length(), 1.0 + 2.0_f64.sqrt());
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[doc(alias = "route")]
pub struct Path {
    /// The first cell.
    pub start: Point,
    /// The moves, in order.
    pub moves: Vec<Direction>,
}

impl Path {
    /// Every cell on the way, with both ends, or `None` if it leaves by the top or left edge.
    pub fn cells(&self) -> Option<Vec<Point>> {
        let mut cells = vec![self.start];
        for direction in &self.moves {
            cells.push(direction.step(cells[cells.len() - 1])?);
        }
        Some(cells)
    }

    /// Is any of its moves diagonal?
    ///
    /// ```
    /// use gridquest::coordinates::Point;
    /// use gridquest::path::{Direction::*, Path};
    ///
    /// let start = Point::new(0, 0);
    /// assert!(Path { start, moves: vec![Right, DownRight] }.has_diagonals());
    /// assert!(!Path { start, moves: vec![Right, Down] }.has_diagonals());
    /// ```
    pub fn has_diagonals(&self) -> bool {
        self.moves.iter().any(|direction| direction.is_diagonal())
    }

    /// How far it goes: 1 for a straight move, and √2 for a diagonal one.
    pub fn length(&self) -> f64 {
        let diagonal = self.moves.iter().filter(|direction| direction.is_diagonal()).count();
        (self.moves.len() - diagonal) as f64 + diagonal as f64 * SQRT_2
    }

    /// What it costs on a map that has the cost of entering each cell. A diagonal move costs √2
    /// times as much. It has no cost if it leaves the map, or enters a cell of 0, which is a wall.
    ///
    /// ```
    /// use gridquest::path::{Direction::*, Path};
    /// use gridquest::{coordinates::Point, grid::Grid};
    ///
    /// let (costs, start) = (Grid::from_rows(vec![vec![1, 3, 1]])?, Point::new(0, 0));
    /// assert_eq!(Path { start, moves: vec![Right, Right] }.cost(&costs), Some(4.0));
    /// assert_eq!(Path { start, moves: vec![Down] }.cost(&costs), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cost(&self, costs: &Grid<u8>) -> Option<f64> {
        let (mut at, mut straight, mut diagonal) = (self.start, 0.0, 0.0);
        for direction in &self.moves {
            at = direction.step(at)?;
            let cost = f64::from(*costs.get(at).filter(|&&cost| cost > 0)?);
            if direction.is_diagonal() {
                diagonal += cost;
            } else {
                straight += cost;
            }
        }
        Some(straight + diagonal * SQRT_2)
    }
}
