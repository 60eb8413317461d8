//! One query on a map that nothing has been set up for.
//!
//! ```text
//!   . . . . . . . . . .      Pack only a rectangle round the start and the goal, and search that.
//!   . +-------------+ .      A path that leaves the rectangle must cross the margin twice, so it
//!   . |  S   #      | .      has a least length. If the path inside is no longer than that, it
//!   . |      #   G  | .      is a shortest one on the whole map. If not, widen the margin and
//!   . +-------------+ .      try again.
//! ```
//!
//! The time depends on how far the path strays, and not on the size of the map.

use super::Moves;
use super::jump_points::JumpPoints;
use super::metric::{MOVE, Metric};
use super::tiles::Tiles;
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Path;

/// A shortest path on a map that is true where it is open, or `None` if there is none.
///
/// This needs no set-up, so it suits a short path, or a map that is new each time. For many long
/// paths on one map, a [`Searcher`](super::Searcher) is far quicker. As there, a wall or a point
/// off the map has no path. The map may be of any size.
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
    // With diagonal moves, a path can stray further at the same length.
    let mut margin = if moves == Moves::Straight { 4 } else { 8.max(dx.max(dy) as usize / 2) };
    loop {
        let widen = |a: usize, b: usize, side: usize| {
            a.min(b).saturating_sub(margin)..side.min(a.max(b) + margin + 1)
        };
        let (mut columns, mut rows) =
            (widen(start.x, goal.x, width), widen(start.y, goal.y, height));
        if 2 * columns.len() * rows.len() > width * height {
            (columns, rows) = (0..width, 0..height);
        }
        let size = Size::new(columns.len(), rows.len());
        let cut = open.rows().skip(rows.start).take(rows.len()).map(|row| &row[columns.clone()]);
        let [from, to] =
            [start, goal].map(|end| Point::new(end.x - columns.start, end.y - rows.start));
        let found = match moves {
            Moves::Straight => Tiles::new(size, cut).find(from, to),
            Moves::Diagonal => JumpPoints::new(size, cut).find(from, to),
        };
        let path = found.moves.map(|moves| Path { start, moves });

        let detour = 2 * (margin as u64 + 1);
        let outside = metric.across(dx + detour, dy).min(metric.across(dx, dy + detour));
        let is_shortest = |path: &Path| path.length() <= outside as f64 / MOVE as f64;
        if size == open.size() || path.as_ref().is_some_and(is_shortest) {
            return path;
        }
        margin *= 6;
    }
}
