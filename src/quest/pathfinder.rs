//! Queries about the ground: walls, moves and paths.

use std::error::Error;
use std::fmt;

use super::Map;
use crate::bfs;
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::{Direction, Path};
use crate::search::{Algorithm, Moves, SearchError, Searcher};

/// Answers queries about some ground, which is true where it is open.
///
/// It borrows the ground, so no wall can change behind its back.
///
/// ```
/// use gridquest::coordinates::Point;
/// use gridquest::quest::{Level, NoPath, Pathfinder};
///
/// let level = Level::default();
/// let mut pathfinder = Pathfinder::new(level.map.open());
/// let brick = Point::new(3, 19);
///
/// assert!(pathfinder.is_wall(brick));
/// assert!(pathfinder.can_move(Point::new(4, 19)) && !pathfinder.can_move(Point::new(4, 20)));
/// assert!(pathfinder.can_solve(level.start, level.nut));
///
/// let path = pathfinder.find_path(level.start, level.nut)?;
/// assert!(pathfinder.is_valid(&path) && path.moves.len() == 12);
/// assert_eq!(pathfinder.find_path(level.start, brick), Err(NoPath::GoalOnWall(brick)));
/// # Ok::<(), NoPath>(())
/// ```
#[derive(Debug)]
pub struct Pathfinder<'a> {
    open: &'a Grid<bool>,
    moves: Moves,
    /// This is made for the first query that needs a search, and kept for the later ones.
    searcher: Option<Searcher>,
}

impl<'a> Pathfinder<'a> {
    /// A pathfinder for a walker who goes up, down, left and right. It uses the fast search.
    pub fn new(open: &'a Grid<bool>) -> Pathfinder<'a> {
        Pathfinder { open, moves: Moves::Straight, searcher: None }
    }

    /// A pathfinder with a search and moves of your choice. It sets the search up at once.
    ///
    /// ```
    /// use gridquest::quest::{Level, Pathfinder};
    /// use gridquest::search::{Algorithm, Moves};
    ///
    /// let Level { map, start, nut, .. } = Level::default();
    /// let mut pathfinder = Pathfinder::with(map.open(), Algorithm::Astar, Moves::Diagonal)?;
    /// assert!(pathfinder.can_solve(start, nut));
    /// assert!(Pathfinder::with(map.open(), Algorithm::Bfs, Moves::Diagonal).is_err());
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as for [`Searcher::new`].
    pub fn with(
        open: &'a Grid<bool>,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Result<Pathfinder<'a>, SearchError> {
        Ok(Pathfinder { open, moves, searcher: Some(Searcher::new(open, algorithm, moves)?) })
    }

    /// The same for a whole map, mud and all. The paths that it finds are the cheapest.
    ///
    /// ```
    /// use gridquest::coordinates::Point;
    /// use gridquest::quest::{Map, Pathfinder, Tiles};
    /// use gridquest::search::{Algorithm, Moves};
    ///
    /// let map = Map::parse("GMMG\nGGGG", &Tiles::default())?;
    /// let mut pathfinder = Pathfinder::with_costs(&map, Algorithm::Fast, Moves::Straight)?;
    /// assert_eq!(pathfinder.find_path(Point::new(0, 0), Point::new(3, 0))?.moves.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as for [`Searcher::with_costs`].
    pub fn with_costs(
        map: &'a Map,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Result<Pathfinder<'a>, SearchError> {
        let searcher = Searcher::with_costs(map.costs(), algorithm, moves)?;
        Ok(Pathfinder { open: map.open(), moves, searcher: Some(searcher) })
    }

    /// Is there a wall here? Off the map there is none.
    pub fn is_wall(&self, cell: Point) -> bool {
        self.open.get(cell) == Some(&false)
    }

    /// Can I move here? The cell must be on the map, and no wall.
    pub fn can_move(&self, cell: Point) -> bool {
        self.open.get(cell) == Some(&true)
    }

    /// Does the path start on open ground and stay on it? A diagonal move is valid only if this
    /// pathfinder makes them, and it cuts no corner.
    pub fn is_valid(&self, path: &Path) -> bool {
        let Some(cells) = path.cells() else { return false };
        let is_legal =
            |ends: &[Point]| self.moves.can_step(ends[0], ends[1], |at| self.can_move(at));
        self.can_move(path.start) && cells.windows(2).all(is_legal)
    }

    /// Is there any path from the start to the goal?
    pub fn can_solve(&mut self, start: Point, goal: Point) -> bool {
        self.find_path(start, goal).is_ok()
    }

    /// A shortest path from the start to the goal.
    ///
    /// # Errors
    ///
    /// There is none, and the error says why.
    pub fn find_path(&mut self, start: Point, goal: Point) -> Result<Path, NoPath> {
        check_ends(start, goal, self.open)?;
        if self.searcher.is_none() {
            self.searcher = Searcher::new(self.open, Algorithm::Fast, self.moves).ok();
        }
        let path = match &mut self.searcher {
            Some(searcher) => searcher.find(start, goal),
            // The fast search has a limit on the length of a side, and the plain one has none.
            None => bfs::shortest_path(start, goal, self.open),
        };
        path.ok_or(NoPath::WalledOff)
    }
}

/// Each move of a path, with the cell that it leaves.
pub(super) fn steps(path: &Path) -> impl Iterator<Item = (Point, Direction)> {
    path.moves.iter().scan(path.start, |cell, &direction| {
        let from = *cell;
        *cell = direction.step(from)?;
        Some((from, direction))
    })
}

/// The fuel that a path takes. A diagonal move takes no more than a straight one onto its cell.
pub(super) fn fuel_for(path: &Path, map: &Map) -> usize {
    let entered = steps(path).filter_map(|(cell, direction)| direction.step(cell));
    entered.filter_map(|cell| map.costs().get(cell)).map(|&cost| usize::from(cost)).sum()
}

/// The reasons that need no search.
pub(super) fn check_ends(start: Point, goal: Point, open: &Grid<bool>) -> Result<(), NoPath> {
    match (open.get(start), open.get(goal)) {
        (None, _) => Err(NoPath::StartOffMap(start, open.size())),
        (_, None) => Err(NoPath::GoalOffMap(goal, open.size())),
        (Some(false), _) => Err(NoPath::StartOnWall(start)),
        (_, Some(false)) => Err(NoPath::GoalOnWall(goal)),
        _ => Ok(()),
    }
}

/// Why there is no path.
///
/// ```
/// use gridquest::{coordinates::Point, quest::NoPath};
///
/// assert_eq!(NoPath::StartOnWall(Point::new(3, 19)).to_string(), "the start (3, 19) is on a wall");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoPath {
    /// The start lies outside a map of this size.
    StartOffMap(Point, Size),
    /// The goal lies outside a map of this size.
    GoalOffMap(Point, Size),
    /// The start is on a wall.
    StartOnWall(Point),
    /// The goal is on a wall.
    GoalOnWall(Point),
    /// Both ends are on open ground, but walls keep them apart.
    WalledOff,
}

impl fmt::Display for NoPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StartOffMap(cell, size) => write!(f, "the start {cell} is off the {size} map"),
            Self::GoalOffMap(cell, size) => write!(f, "the nut {cell} is off the {size} map"),
            Self::StartOnWall(cell) => write!(f, "the start {cell} is on a wall"),
            Self::GoalOnWall(cell) => write!(f, "the nut {cell} is on a wall"),
            Self::WalledOff => write!(f, "walls cut the nut off from the squirrel"),
        }
    }
}

impl Error for NoPath {}
