//! Breadth-first search: a shortest path from one cell to another.
//!
//! The search spreads from the start like a ripple. Cells that it has found but not yet visited
//! are its *frontier*, and they wait in a queue. First in is first out, so every cell one move
//! away is visited before any that is two away, and the first path to a cell is a shortest one.
//!
//! ```text
//!    S . # G        0 1 # 7        S → # ↑
//!    . . # .        1 2 # 6        ↓ ↓ # ↑
//!    . . . .        2 3 4 5        ↓ ↓ → →
//!    the map      moves from S     the move that found each cell
//! ```
//!
//! The map is a `Grid<bool>`, true where it is open. A condition makes one from any grid:
//!
//! ```
//! use gridquest::{bfs, coordinates::Point, grid::Grid};
//!
//! let depths = Grid::from_rows(vec![vec![9, 1, 9], vec![7, 8, 6]])?;
//! let deep_enough = Grid::from_fn(depths.size(), |cell| depths[cell] > 5);
//! let voyage = bfs::shortest_path(Point::new(0, 0), Point::new(2, 0), &deep_enough);
//! assert_eq!(voyage.map(|path| path.moves.len()), Some(4));
//! # Ok::<(), gridquest::lists::Ragged>(())
//! ```

use std::collections::VecDeque;

use crate::coordinates::Point;
use crate::grid::Grid;
use crate::path::{Direction, Path};

/// A shortest path of straight moves. There is none from or to a wall, or a point off the grid.
///
/// ```
/// use gridquest::path::Direction::*;
/// use gridquest::{bfs::shortest_path, coordinates::Point, grid::Grid};
///
/// let open = Grid::from_rows(vec![vec![true, false], vec![true, true]])?;
/// let moves = |x, y| Some(shortest_path(Point::new(0, 0), Point::new(x, y), &open)?.moves);
/// assert_eq!(moves(1, 1), Some(vec![Down, Right]));
/// assert_eq!(moves(0, 0), Some(vec![]));
/// assert_eq!(moves(1, 0), None);
/// # Ok::<(), gridquest::lists::Ragged>(())
/// ```
#[doc(alias = "find_path")]
pub fn shortest_path(start: Point, goal: Point, open: &Grid<bool>) -> Option<Path> {
    if !is_open(goal, open) {
        return None;
    }
    let mut search = Search::new(start, open);
    search.find(|&cell| cell == goal)?;
    search.path_to(goal)
}

fn is_open(cell: Point, open: &Grid<bool>) -> bool {
    open.get(cell) == Some(&true)
}

/// A search under way. It is an iterator of the cells that it visits, the nearest first.
///
/// ```
/// use gridquest::coordinates::{Point, Size};
/// use gridquest::{bfs::Search, grid::Grid};
///
/// let open = Grid::new(Size::new(3, 2), true);
/// let mut search = Search::new(Point::new(0, 0), &open);
/// assert_eq!(search.next(), Some(Point::new(0, 0)));
/// assert_eq!(search.frontier().collect::<Vec<_>>(), [Point::new(1, 0), Point::new(0, 1)]);
/// assert_eq!(search.path_to(Point::new(0, 1)).map(|path| path.moves.len()), Some(1));
/// assert_eq!(search.path_to(Point::new(2, 1)), None);
/// assert_eq!(search.count(), 5);
/// ```
#[derive(Debug, Clone)]
#[doc(alias("flood_fill", "wavefront"))]
pub struct Search<'a> {
    open: &'a Grid<bool>,
    start: Point,
    frontier: VecDeque<Point>,
    /// The move by which each cell was found. The start has none.
    found_by: Grid<Option<Direction>>,
}

impl<'a> Search<'a> {
    /// A search that has visited nothing yet. If the start is not open, it never will.
    pub fn new(start: Point, open: &'a Grid<bool>) -> Search<'a> {
        let mut frontier = VecDeque::new();
        if is_open(start, open) {
            frontier.push_back(start);
        }
        Search { open, start, frontier, found_by: Grid::new(open.size(), None) }
    }

    /// The cells that wait to be visited, from the front of the queue to the back.
    #[doc(alias("open_list", "queue"))]
    pub fn frontier(&self) -> impl Iterator<Item = Point> {
        self.frontier.iter().copied()
    }

    /// A shortest path to a cell, if the search has found that cell.
    #[doc(alias = "reconstruct_path")]
    pub fn path_to(&self, goal: Point) -> Option<Path> {
        if !is_open(goal, self.open) {
            return None;
        }
        let mut moves = Vec::new();
        let mut cell = goal;
        while cell != self.start {
            let direction = self.found_by[cell]?;
            moves.push(direction);
            cell = direction.opposite().step(cell)?;
        }
        moves.reverse();
        Some(Path { start: self.start, moves })
    }

    fn is_new(&self, cell: Point) -> bool {
        is_open(cell, self.open) && cell != self.start && self.found_by[cell].is_none()
    }
}

impl Iterator for Search<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let cell = self.frontier.pop_front()?;
        for direction in Direction::STRAIGHT {
            if let Some(neighbour) = direction.step(cell)
                && self.is_new(neighbour)
            {
                // A cell is marked as it joins the queue, so it can never join twice.
                self.found_by[neighbour] = Some(direction);
                self.frontier.push_back(neighbour);
            }
        }
        Some(cell)
    }
}
