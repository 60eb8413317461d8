//! One query on a map that nothing has been set up for.
//!
//! ```text
//!   . . . . . . . . . .      Copy only a rectangle round the start and the goal, and search that.
//!   . +-------------+ .      A path that leaves the rectangle must cross the margin twice, so it
//!   . |  S   #      | .      has a least length. If the path inside is no longer than that, it
//!   . |      #   G  | .      is a shortest one on the whole map. If not, widen the margin and
//!   . +-------------+ .      try again.
//! ```
//!
//! The time depends on how far the path strays, and not on the size of the map.

use super::metric::{MOVE, Metric};
use super::padded_grid::PaddedGrid;
use super::{Moves, engines};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Path;

const FIRST_MARGIN: usize = 4;

/// The searches keep a coordinate in 16 bits.
const MAX_SPAN: usize = 32_000;

/// A shortest path on a map that is true where it is open, or `None` if there is none.
///
/// This needs no set-up, so it suits a short path, or a map that is new each time. For many long
/// paths on one map, a [`Searcher`](super::Searcher) is far quicker. As there, a wall or a point
/// off the map has no path. The map may be of any size, but the search gives up, with `None`, once
/// it would have to cover more than 32,000 cells in one direction.
///
/// ```
/// use gridquest::coordinates::{Point, Size};
/// use gridquest::{grid::Grid, search, search::Moves};
///
/// let open = Grid::from_fn(Size::new(5, 4), |cell| cell.x != 2 || cell.y == 3);
/// let path = search::find(&open, Point::new(0, 0), Point::new(4, 0), Moves::Straight);
/// assert_eq!(path.map(|path| path.moves.len()), Some(10));
/// ```
#[doc(alias("find_path", "shortest_path"))]
pub fn find(open: &Grid<bool>, start: Point, goal: Point, moves: Moves) -> Option<Path> {
    let Size { width, height } = open.size();
    if !(*open.get(start)? && *open.get(goal)?) {
        return None;
    } else if start == goal {
        return Some(Path { start, moves: Vec::new() });
    }
    let metric = Metric::new(moves);
    let (dx, dy) = (start.x.abs_diff(goal.x) as u64, start.y.abs_diff(goal.y) as u64);
    let mut margin = FIRST_MARGIN;
    loop {
        let widen = |a: usize, b: usize, side: usize| {
            a.min(b).saturating_sub(margin)..side.min(a.max(b) + margin + 1)
        };
        let (columns, rows) = (widen(start.x, goal.x, width), widen(start.y, goal.y, height));
        let size = Size::new(columns.len(), rows.len());
        if size.width.max(size.height) > MAX_SPAN {
            return None;
        }
        let cut = open.rows().skip(rows.start).take(rows.len()).map(|row| &row[columns.clone()]);
        let grid = PaddedGrid::from_open(size, cut);

        let [from, to] =
            [start, goal].map(|end| Point::new(end.x - columns.start, end.y - rows.start));
        let found = engines::unprepared(&grid, moves).find(&grid, from, to).moves;
        let path = found.map(|moves| Path { start, moves });

        let detour = 2 * (margin as u64 + 1);
        let outside = metric.across(dx + detour, dy).min(metric.across(dx, dy + detour));
        let is_shortest = |path: &Path| path.length() <= outside as f64 / MOVE as f64;
        if size == open.size() || path.as_ref().is_some_and(is_shortest) {
            return path;
        }
        margin *= 4;
    }
}
