//! The search problem: a map, a start and a goal, all of which the watcher may change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::coordinates::{Point, Size};
use crate::distance;
use crate::grid::Grid;
use crate::quest::tiles::MUD_COST;

pub const SIZE: Size = Size::new(17, 15);

const GRASS: char = 'G';
const MUD: char = 'M';
const WALL: char = 'B';

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub letters: Grid<char>,
    pub start: Point,
    pub goal: Point,
    /// Whether there can be mud. Only then do costs differ from moves.
    pub allows_mud: bool,
}

/// What the mouse is doing while its button is down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    Start,
    Goal,
    Mud,
    Wall,
    Eraser,
}

impl Problem {
    /// No walls at all.
    pub fn empty() -> Problem {
        Problem {
            letters: Grid::new(SIZE, GRASS),
            start: Point::new(3, 7),
            goal: Point::new(14, 7),
            allows_mud: false,
        }
    }

    /// A cup that opens towards the start, so that the straight path is a trap.
    pub fn cup() -> Problem {
        let mut problem = Problem::empty();
        for cell in SIZE.points() {
            if matches!((cell.x, cell.y), (10, 4..=10) | (7..=10, 4 | 10)) {
                problem.apply(Tool::Wall, cell);
            }
        }
        problem
    }

    /// A round swamp between the ends, so that the straight path is not the cheapest.
    pub fn swamp() -> Problem {
        let mut problem = Problem { allows_mud: true, ..Problem::empty() };
        for cell in SIZE.points().filter(|&cell| distance::round(cell, Point::new(9, 7)) <= 3) {
            problem.apply(Tool::Mud, cell);
        }
        problem
    }

    /// Walls on about a quarter of the cells. Where there can be mud, it covers a third, with
    /// fewer walls.
    pub fn random(seed: u64, allows_mud: bool) -> Problem {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut problem = Problem { allows_mud, ..Problem::empty() };
        for cell in SIZE.points() {
            if rng.random_ratio(1, if allows_mud { 8 } else { 4 }) {
                problem.apply(Tool::Wall, cell);
            } else if allows_mud && rng.random_ratio(3, 8) {
                problem.apply(Tool::Mud, cell);
            }
        }
        problem
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        self.letters[cell] == WALL
    }

    pub fn is_mud(&self, cell: Point) -> bool {
        self.letters[cell] == MUD
    }

    /// Is there no wall here, and neither the start nor the goal?
    pub fn is_free(&self, cell: Point) -> bool {
        cell != self.start && cell != self.goal && !self.is_wall(cell)
    }

    /// What it costs to walk these cells. The first is free.
    pub fn cost(&self, path: &[Point]) -> usize {
        let cost = |&cell: &Point| if self.is_mud(cell) { usize::from(MUD_COST) } else { 1 };
        path.iter().skip(1).map(cost).sum()
    }

    /// The tool that a press on this cell picks up.
    pub fn tool_at(&self, cell: Point) -> Tool {
        match cell {
            _ if cell == self.start => Tool::Start,
            _ if cell == self.goal => Tool::Goal,
            _ if self.is_wall(cell) => Tool::Eraser,
            _ if self.allows_mud && !self.is_mud(cell) => Tool::Mud,
            _ => Tool::Wall,
        }
    }

    /// Uses a tool on a cell, and says whether that changed anything. The start, the goal and a
    /// wall never share a cell.
    pub fn apply(&mut self, tool: Tool, cell: Point) -> bool {
        let is_free = self.is_free(cell);
        match tool {
            Tool::Start if is_free => self.start = cell,
            Tool::Goal if is_free => self.goal = cell,
            Tool::Mud if is_free && !self.is_mud(cell) => self.letters[cell] = MUD,
            Tool::Wall if is_free => self.letters[cell] = WALL,
            Tool::Eraser if self.letters[cell] != GRASS => self.letters[cell] = GRASS,
            _ => return false,
        }
        true
    }
}
