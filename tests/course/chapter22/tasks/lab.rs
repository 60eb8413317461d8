//! Checks for chapter 22.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod mazes;
}

use gridquest::bfs;
use support::mazes::*;

use super::chapter;
use crate::check::*;

/// The neighbours are the open cells right left down and up.
pub fn check_neighbours(task: Task) {
    let examples = [(".../.../...", (1, 1)), ("../..", (0, 0)), (".B./R../...", (1, 1))];
    let examples = examples.map(|(rows, cell)| maze(rows, cell, cell));
    task.check(examples, mazes(), |case, mut maze| {
        maze.map[maze.start] = 'G';
        case.show(maze.with_start("neighbours"));
        let got = chapter::neighbours(&maze.map, maze.start);
        same(maze.showing(&maze.beside(maze.start)), maze.showing(&got))
    });
}

/// A map can be solved if the library finds a path.
pub fn check_can_solve(task: Task) {
    task.check(traps(), mazes(), |case, maze| {
        case.show(maze.with_ends("can_solve"));
        let expected = bfs::shortest_path(maze.start, maze.goal, &maze.open()).is_some();
        same(expected, chapter::can_solve(&maze.map, maze.start, maze.goal))
    });
}
