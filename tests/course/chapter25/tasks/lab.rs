//! Checks for chapter 25.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod mazes;
}

use gridquest::bfs::Search;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use support::mazes::*;

use super::chapter::{self, Ripple};
use crate::check::*;

/// A search that has found only its start.
fn fresh(maze: &Maze) -> Ripple {
    let frontier = Search::new(maze.start, &maze.open()).frontier().collect::<Vec<_>>();
    let parents = Grid::from_fn(maze.map.size(), |cell| frontier.contains(&cell).then_some(cell));
    Ripple { map: maze.map.clone(), parents, frontier: frontier.into() }
}

fn state(ripple: &Ripple) -> String {
    let link = |cell| Some(format!("{cell} has the parent {}", ripple.parents[cell]?));
    let links: Vec<String> = ripple.parents.size().points().filter_map(link).collect();
    let (frontier, size) = (list(&Vec::from(ripple.frontier.clone())), ripple.parents.size());
    format!("the frontier {frontier}, and parents of size {size}: [{}]", links.join(", "))
}

/// A new search has found only its start.
pub fn check_new(task: Task) {
    task.check(traps(), mazes(), |case, maze| {
        case.show(maze.with_start("Ripple::new"));
        same(state(&fresh(&maze)), state(&Ripple::new(maze.map.clone(), maze.start)))
    });
}

fn visit(maze: &Maze, step: Option<(Point, Vec<Point>)>) -> String {
    let Some((cell, frontier)) = step else { return "None".to_string() };
    let marks = frontier.iter().map(|&queued| (queued, '+')).chain([(cell, '*')]);
    format!("a visit to {cell}, leaving the frontier {}{}\n", list(&frontier), maze.marked(marks))
}

/// Each step is one visit of the library search.
pub fn check_next(task: Task) {
    task.with_cases(200).check(traps(), mazes(), |case, maze| {
        let (open, search) = (maze.open(), maze.with_start("next, in a search"));
        let (mut oracle, mut ripple) = (Search::new(maze.start, &open), fresh(&maze));
        for call in 1.. {
            case.show(format!("call {call} of {search}"));
            let expected = oracle.next().map(|cell| (cell, Vec::from_iter(oracle.frontier())));
            let step = ripple.next();
            let got = step.as_ref().map(|step| (step.cell, step.frontier.clone()));
            if got != expected {
                return wrong(visit(&maze, expected), visit(&maze, got));
            }
            let Some(step) = step else { break };
            maze.judge(step.cell, Some(&step.path))?;
        }
        Ok(())
    });
}

/// The cells within reach need no more than the fuel.
pub fn check_within_reach(task: Task) {
    let examples = [2, 0, 9].map(|fuel| (maze("..../.B..", (0, 0), (0, 0)), fuel));
    task.check(examples, (mazes(), 0..8_usize), |case, (maze, fuel)| {
        case.show(maze.with_start(format!("within_reach for {fuel} fuel")));
        let fewest = maze.moves();
        let is_near = |&cell: &Point| fewest[cell].is_some_and(|moves| moves <= fuel);
        let expected: Vec<Point> = maze.map.size().points().filter(is_near).collect();
        let got = chapter::within_reach(maze.map.clone(), maze.start, fuel);
        same(maze.showing(&expected), maze.showing(&sorted(got)))
    });
}
