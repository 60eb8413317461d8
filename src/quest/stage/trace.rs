//! One search, and the steps that it took. Keeping them is what lets time run backwards.

use std::fmt;

use super::Step;
use super::problem::{Problem, SIZE};
use crate::coordinates::Point;
use crate::grid::Grid;
use crate::wording::count;

/// A search that is still going after this many steps is going round in circles.
const MAX_STEPS: usize = 4 * SIZE.cells();

pub type Search = Box<dyn Fn(&Problem) -> Box<dyn Iterator<Item = Step>>>;

pub struct Trace {
    pub name: String,
    search: Search,
    steps: Vec<Step>,
    /// What it was last run on.
    problem: Problem,
}

/// What a search knows about a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CellState {
    Unseen,
    /// It is in the frontier, with this many cells ahead of it.
    Frontier(usize),
    /// It has been visited, by a path of this cost.
    Visited(usize),
}

impl Trace {
    pub fn new(name: &str, search: Search, problem: &Problem) -> Trace {
        let mut trace =
            Trace { name: name.to_string(), search, steps: Vec::new(), problem: problem.clone() };
        trace.run(problem);
        trace
    }

    /// Runs the search until it visits the goal, ends, or has had steps enough.
    pub fn run(&mut self, problem: &Problem) {
        self.problem = problem.clone();
        self.steps.clear();
        for mut step in (self.search)(problem).take(MAX_STEPS) {
            // A search that is still being written may stray off the map.
            step.path.retain(|&cell| SIZE.contains(cell));
            step.frontier.retain(|&cell| SIZE.contains(cell));
            let has_arrived = step.cell == problem.goal;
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

    pub fn states(&self, time: usize) -> Grid<CellState> {
        let mut states = Grid::new(SIZE, CellState::Unseen);
        for step in self.until(time).iter().filter(|step| SIZE.contains(step.cell)) {
            states[step.cell] = CellState::Visited(self.problem.cost(&step.path));
        }
        for (ahead, &cell) in self.frontier(time).iter().enumerate().rev() {
            states[cell] = CellState::Frontier(ahead);
        }
        states
    }

    /// "12 visited, 7 waiting"
    pub fn counts(&self, time: usize) -> String {
        format!("{} visited, {} waiting", self.until(time).len(), self.frontier(time).len())
    }

    /// What the search is doing, or how it ended.
    pub fn status(&self, time: usize) -> String {
        match self.latest(time) {
            Some(step) if step.cell == self.problem.goal => {
                let (moves, cost) = (count(step.moves(), "move"), self.problem.cost(&step.path));
                match self.problem.allows_mud {
                    true => format!("Found the nut in {moves}, for {cost} fuel."),
                    false => format!("Found the nut in {moves}."),
                }
            }
            _ if time >= MAX_STEPS && self.len() == MAX_STEPS => "It never ends.".to_string(),
            _ if time >= self.len() => "There is no path.".to_string(),
            Some(step) => format!("Visiting {}.", step.cell),
            None => "Ready.".to_string(),
        }
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Trace").field("name", &self.name).finish_non_exhaustive()
    }
}
