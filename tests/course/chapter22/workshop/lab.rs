//! Checks for chapter 22.

#[allow(dead_code)]
#[path = "../../../../examples/chapter22.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod mazes;
}

use support::{check::*, mazes::*};

#[test]
fn the_neighbours_are_the_open_cells_right_left_down_and_up() {
    let examples = [(".../.../...", (1, 1)), ("../..", (0, 0)), (".B./R../...", (1, 1))];
    let examples = examples.map(|(rows, cell)| maze(rows, cell, cell));
    check("neighbours", examples, mazes(), |case, mut maze| {
        maze.map[maze.start] = 'G';
        case.show(maze.with_start("neighbours"));
        let got = chapter::neighbours(&maze.map, maze.start);
        same(maze.showing(&maze.beside(maze.start)), maze.showing(&got))
    });
}

#[test]
fn a_map_can_be_solved_if_the_library_finds_a_path() {
    check("can_solve", traps(), mazes(), |case, maze| {
        case.show(maze.with_ends("can_solve"));
        let expected = maze.moves_to(maze.goal).is_some();
        same(expected, chapter::can_solve(&maze.map, maze.start, maze.goal))
    });
}
