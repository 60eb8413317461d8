//! Checks for chapter 25.

#[allow(dead_code)]
#[path = "../../../../examples/chapter25.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod mazes;
}

use chapter::Ripple;
use gridquest::bfs::Search;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use support::{check::*, mazes::*};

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

#[test]
fn a_new_search_has_found_only_its_start() {
    check("new", traps(), mazes(), |case, maze| {
        case.show(maze.with_start("Ripple::new"));
        same(state(&fresh(&maze)), state(&Ripple::new(maze.map.clone(), maze.start)))
    });
}

fn visit(maze: &Maze, cell: Point, frontier: &[Point]) -> String {
    let marks = frontier.iter().map(|&queued| (queued, '+')).chain([(cell, '*')]);
    format!("a visit to {cell}, leaving the frontier {}{}\n", list(frontier), maze.marked(marks))
}

#[test]
fn each_step_is_one_visit_of_the_library_search() {
    check("next", traps(), mazes(), |case, maze| {
        let open = maze.open();
        let (mut oracle, mut ripple) = (Search::new(maze.start, &open), fresh(&maze));
        for call in 1.. {
            case.show(maze.with_start(format!("call {call} of next, in a search")));
            let expected =
                oracle.next().map(|cell| visit(&maze, cell, &Vec::from_iter(oracle.frontier())));
            let step = ripple.next();
            let got = step.as_ref().map(|step| visit(&maze, step.cell, &step.frontier));
            same(expected.unwrap_or("None".into()), got.unwrap_or("None".into()))?;
            let Some(step) = step else { break };
            maze.judge(step.cell, Some(&step.path))?;
        }
        Ok(())
    });
}

#[test]
fn the_cells_within_reach_need_no_more_than_the_fuel() {
    let examples = [2, 0, 9].map(|fuel| (maze("..../.B..", (0, 0), (0, 0)), fuel));
    check("within_reach", examples, (mazes(), 0..8_usize), |case, (maze, fuel)| {
        case.show(maze.with_start(format!("within_reach for {fuel} fuel")));
        let is_near = |&cell: &Point| maze.moves_to(cell).is_some_and(|moves| moves <= fuel);
        let expected: Vec<Point> = maze.map.size().points().filter(is_near).collect();
        let got = chapter::within_reach(maze.map.clone(), maze.start, fuel);
        same(maze.showing(&expected), maze.showing(&sorted(got)))
    });
}
