//! The search problem: a map, a start and a goal, all of which the watcher may change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::coordinates::{Point, Size};
use crate::grid::Grid;

pub const SIZE: Size = Size::new(17, 15);

const GRASS: char = 'G';
const WALL: char = 'B';

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub letters: Grid<char>,
    pub start: Point,
    pub goal: Point,
}

/// What the mouse is doing while its button is down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    Start,
    Goal,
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

    /// Walls on about a quarter of the cells.
    pub fn random(seed: u64) -> Problem {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut problem = Problem::empty();
        for cell in SIZE.points().filter(|_| rng.random_ratio(1, 4)) {
            problem.apply(Tool::Wall, cell);
        }
        problem
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        self.letters[cell] == WALL
    }

    /// The tool that a press on this cell picks up.
    pub fn tool_at(&self, cell: Point) -> Tool {
        match cell {
            _ if cell == self.start => Tool::Start,
            _ if cell == self.goal => Tool::Goal,
            _ if self.is_wall(cell) => Tool::Eraser,
            _ => Tool::Wall,
        }
    }

    /// Uses a tool on a cell, and says whether that changed anything. The start, the goal and a
    /// wall never share a cell.
    pub fn apply(&mut self, tool: Tool, cell: Point) -> bool {
        let is_free = self.tool_at(cell) == Tool::Wall;
        match tool {
            Tool::Start if is_free => self.start = cell,
            Tool::Goal if is_free => self.goal = cell,
            Tool::Wall if is_free => self.letters[cell] = WALL,
            Tool::Eraser if self.is_wall(cell) => self.letters[cell] = GRASS,
            _ => return false,
        }
        true
    }
}
