//! The rules: moves, fuel, winning and losing.

use std::error::Error;
use std::fmt;

use super::pathfinder::check_ends;
use super::{Level, NoPath, Pathfinder};
use crate::coordinates::Point;
use crate::path::{Direction, Path};
use crate::search::{Algorithm, Moves};
use crate::wording::quote;

/// How a level stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The squirrel can still move.
    Playing,
    /// It has the nut.
    Won,
    /// It has no nut, and too little fuel for any move.
    Lost,
}

/// A squirrel on its way through some levels.
///
/// ```
/// use gridquest::path::Direction::{Right, Up};
/// use gridquest::quest::{Game, Level, Status};
///
/// let mut game = Game::new(Level::built_in())?;
/// assert!(!game.walk(Up)); // A wall. That is free.
/// assert!(game.walk(Right));
/// assert_eq!((game.squirrel().x, game.fuel()), (2, 19));
///
/// for direction in game.way()?.moves {
///     game.walk(direction);
/// }
/// assert_eq!((game.status(), game.fuel()), (Status::Won, 8));
///
/// game.restart();
/// assert_eq!(game.fuel(), 20);
/// game.next_level();
/// assert_eq!(game.level().id, "garden");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    /// The level that is being played comes first.
    levels: Vec<Level>,
    /// The cells that the squirrel has left, in order.
    trail: Vec<Point>,
    squirrel: Point,
    fuel: usize,
}

impl Game {
    /// A game at the start of the first of these levels.
    ///
    /// # Errors
    ///
    /// There is no level, or one cannot be set up. One that cannot be *won* is allowed.
    pub fn new(levels: Vec<Level>) -> Result<Game, GameError> {
        for level in &levels {
            match check_ends(level.start, level.nut, level.map.open()) {
                Ok(()) | Err(NoPath::GoalOnWall(_)) => {}
                Err(cause) => return Err(GameError::BadLevel(level.id.clone(), cause)),
            }
        }
        let &Level { start, fuel, .. } = levels.first().ok_or(GameError::NoLevels)?;
        Ok(Game { levels, trail: Vec::new(), squirrel: start, fuel })
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.levels[0]
    }

    /// Where the squirrel is.
    pub fn squirrel(&self) -> Point {
        self.squirrel
    }

    /// The fuel that is left. A move costs what the cell that it enters costs.
    pub fn fuel(&self) -> usize {
        self.fuel
    }

    /// Whether the level is won, lost or still on. The last fuel can win it.
    pub fn status(&self) -> Status {
        let next = Direction::STRAIGHT.into_iter().filter_map(|direction| self.next(direction));
        let cheapest = next.map(|(_, cost)| cost).min().unwrap_or(1);
        if self.squirrel == self.level().nut {
            Status::Won
        } else if self.fuel < cheapest {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Tries a move, and says whether it was made. A move into a wall or off the map is not, and
    /// is free. Nor is one that the fuel cannot pay for, a diagonal one, or any once the level is
    /// over.
    pub fn walk(&mut self, direction: Direction) -> bool {
        if self.status() != Status::Playing || direction.is_diagonal() {
            return false;
        }
        let Some((cell, cost)) = self.next(direction).filter(|&(_, cost)| cost <= self.fuel) else {
            return false;
        };
        self.fuel -= cost;
        self.trail.push(self.squirrel);
        self.squirrel = cell;
        true
    }

    /// A cheapest path from the squirrel to the nut, however much fuel it needs.
    ///
    /// # Errors
    ///
    /// There is none.
    #[doc(alias("path", "shortest_path"))]
    pub fn way(&self) -> Result<Path, NoPath> {
        let Level { map, nut, .. } = self.level();
        // A map that is too large for the fast search came from no file, so it has no mud.
        let mut pathfinder = Pathfinder::with_costs(map, Algorithm::Fast, Moves::Straight)
            .unwrap_or_else(|_| Pathfinder::new(map.open()));
        pathfinder.find_path(self.squirrel, *nut)
    }

    /// Goes back to the start of the level, with all its fuel.
    pub fn restart(&mut self) {
        self.trail.clear();
        (self.squirrel, self.fuel) = (self.level().start, self.level().fuel);
    }

    /// Starts the next level. After the last comes the first again.
    pub fn next_level(&mut self) {
        self.levels.rotate_left(1);
        self.restart();
    }

    /// The cell that a move would enter and its cost, unless that is a wall or off the map.
    pub(super) fn next(&self, direction: Direction) -> Option<(Point, usize)> {
        let cell = direction.step(self.squirrel)?;
        let cost = *self.level().map.costs().get(cell)?;
        (cost > 0).then_some((cell, usize::from(cost)))
    }

    pub(super) fn trail(&self) -> &[Point] {
        &self.trail
    }
}

/// Why a game could not be set up.
///
/// ```
/// use gridquest::coordinates::Point;
/// use gridquest::quest::{Game, Level};
///
/// let level = Level { start: Point::new(0, 12), ..Level::default() };
/// let error = Game::new(vec![level]).unwrap_err();
/// assert_eq!(error.to_string(), r#"in level "meadow", the start (0, 12) is on a wall"#);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The list of levels is empty.
    NoLevels,
    /// In the level with this id, the squirrel or the nut has nowhere to stand.
    BadLevel(String, NoPath),
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoLevels => write!(f, "a game needs at least one level"),
            Self::BadLevel(id, cause) => write!(f, "in level {}, {cause}", quote(id)),
        }
    }
}

impl Error for GameError {}
