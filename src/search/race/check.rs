//! Whether a search's answer is right.

use std::error::Error;
use std::fmt;

use super::{Answer, Race};
use crate::coordinates::Point;
use crate::path::{Direction, Path};

/// Equal costs can differ by this share, since sums of √2 are rounded.
const TOLERANCE: f64 = 1e-9;

/// A path as a search may give it: a [`Path`], or a list of cells with both ends.
///
/// ```
/// use gridquest::{coordinates::Point, path::Path, search::race::IntoCells};
///
/// let start = Point::new(3, 4);
/// assert_eq!(Path { start, moves: vec![] }.into_cells(), vec![start].into_cells());
/// ```
pub trait IntoCells {
    /// Every cell on the way, or `None` if it leaves the map by the top or left edge.
    fn into_cells(self) -> Option<Vec<Point>>;
}

impl IntoCells for Path {
    fn into_cells(self) -> Option<Vec<Point>> {
        self.cells()
    }
}

impl IntoCells for Vec<Point> {
    fn into_cells(self) -> Option<Vec<Point>> {
        Some(self)
    }
}

/// A query that a search got wrong, and how. The [module](super) has an example.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrongAnswer {
    start: Point,
    goal: Point,
    cause: String,
}

impl fmt::Display for WrongAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "from {} to {}, {}", self.start, self.goal, self.cause)
    }
}

impl Error for WrongAnswer {}

impl Race {
    pub(super) fn check(
        &self,
        query: usize,
        found: Option<impl IntoCells>,
    ) -> Result<Answer, WrongAnswer> {
        let (start, goal) = self.queries[query];
        let wrong = |cause| WrongAnswer { start, goal, cause };
        let path = found.map(|path| self.follow(path, start, goal)).transpose().map_err(wrong)?;
        let cost = path.as_ref().and_then(|path| path.cost(&self.costs));
        let cause = match (cost, self.cheapest[query]) {
            (Some(cost), Some(best)) if (cost - best).abs() > TOLERANCE * best => {
                format!("its path costs {}, but the cheapest costs {}", shown(cost), shown(best))
            }
            (None, Some(best)) => format!("it finds no path, but one costs {}", shown(best)),
            (Some(_), None) => "it finds a path, but the library finds none".to_string(),
            _ => return Ok(Answer { length: path.map(|path| path.length()), cost, time_us: 0.0 }),
        };
        Err(wrong(cause))
    }

    /// The moves of a path, if it leads from the start to the goal and each can be made.
    fn follow(&self, path: impl IntoCells, start: Point, goal: Point) -> Result<Path, String> {
        let cells = path.into_cells().ok_or("its path leaves the map")?;
        let is_open = |cell| self.costs.get(cell).is_some_and(|&cost| cost > 0);
        match (cells.first(), cells.last()) {
            (None, _) => return Err("its path has no cells".to_string()),
            (Some(&first), _) if first != start => {
                return Err(format!("its path starts at {first}"));
            }
            (_, Some(&last)) if last != goal => return Err(format!("its path ends at {last}")),
            _ if !is_open(start) => return Err("its path starts on a wall".to_string()),
            _ => {}
        }
        let step = |ends: &[Point]| {
            let (from, to) = (ends[0], ends[1]);
            let direction = Direction::ALL.into_iter().find(|one| one.step(from) == Some(to));
            direction
                .filter(|_| self.moves.can_step(from, to, is_open))
                .ok_or_else(|| format!("it cannot move from {from} to {to}"))
        };
        Ok(Path { start, moves: cells.windows(2).map(step).collect::<Result<_, _>>()? })
    }
}

/// A cost with two decimals at most.
fn shown(cost: f64) -> f64 {
    (cost * 100.0).round() / 100.0
}
