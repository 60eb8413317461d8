//! One search, and the steps that it took. Keeping them is what lets time run backwards.

use std::fmt;

use super::Step;
use super::field::{Field, SIZE};
use crate::coordinates::Point;
use crate::digits::count;
use crate::grid::Grid;

/// A search that is still going after this many steps is going round in circles.
const MOST_STEPS: usize = 4 * SIZE.cells();

pub type Search = Box<dyn Fn(&Field) -> Box<dyn Iterator<Item = Step>>>;

pub struct Lane {
    pub name: String,
    search: Search,
    steps: Vec<Step>,
    goal: Point,
}

/// What a search knows about a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Seen {
    Not,
    /// It is in the frontier, with this many cells ahead of it.
    Waiting(usize),
    /// It has been visited, by a path of this many moves.
    Visited(usize),
}

impl Lane {
    pub fn new(name: &str, search: Search, field: &Field) -> Lane {
        let mut lane = Lane { name: name.to_string(), search, steps: Vec::new(), goal: field.goal };
        lane.run(field);
        lane
    }

    /// Runs the search until it visits the goal, ends, or has had steps enough.
    pub fn run(&mut self, field: &Field) {
        self.goal = field.goal;
        self.steps.clear();
        for mut step in (self.search)(field).take(MOST_STEPS) {
            // A search that is still being written may stray off the map.
            step.path.retain(|&cell| SIZE.contains(cell));
            step.frontier.retain(|&cell| SIZE.contains(cell));
            let has_arrived = step.cell == field.goal;
            self.steps.push(step);
            if has_arrived {
                break;
            }
        }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The steps that have been taken by this time.
    fn until(&self, time: usize) -> &[Step] {
        &self.steps[..time.min(self.len())]
    }

    pub fn latest(&self, time: usize) -> Option<&Step> {
        self.until(time).last()
    }

    pub fn frontier(&self, time: usize) -> &[Point] {
        self.latest(time).map_or(&[], |step| &step.frontier)
    }

    pub fn seen(&self, time: usize) -> Grid<Seen> {
        let mut seen = Grid::new(SIZE, Seen::Not);
        for step in self.until(time).iter().filter(|step| SIZE.contains(step.cell)) {
            seen[step.cell] = Seen::Visited(step.moves());
        }
        for (ahead, &cell) in self.frontier(time).iter().enumerate().rev() {
            seen[cell] = Seen::Waiting(ahead);
        }
        seen
    }

    /// "12 visited, 7 waiting"
    pub fn counts(&self, time: usize) -> String {
        format!("{} visited, {} waiting", self.until(time).len(), self.frontier(time).len())
    }

    /// What the search is doing, or how it ended.
    pub fn news(&self, time: usize) -> String {
        match self.latest(time) {
            Some(step) if step.cell == self.goal => {
                format!("Found the nut in {}.", count(step.moves(), "move"))
            }
            _ if time >= MOST_STEPS && self.len() == MOST_STEPS => "It never ends.".to_string(),
            _ if time >= self.len() => "There is no path.".to_string(),
            Some(step) => format!("Visiting {}.", step.cell),
            None => "Ready.".to_string(),
        }
    }
}

impl fmt::Debug for Lane {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Lane").field("name", &self.name).finish_non_exhaustive()
    }
}
