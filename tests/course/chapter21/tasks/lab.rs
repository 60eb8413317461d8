//! Checks for chapter 21.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod mazes;
}

use gridquest::path::Direction::{self, *};
use gridquest::path::Path;
use gridquest::quest::Pathfinder;
use proptest::collection::vec;
use proptest::sample::select;
use support::mazes::*;

use super::chapter;
use crate::check::*;

/// Only grass on the map can be entered.
pub fn check_can_move(task: Task) {
    let examples =
        [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (9, 9)].map(|cell| maze(".BR", cell, cell));
    task.check(examples, mazes(), |case, maze| {
        case.show(maze.with_start("can_move"));
        let expected = Pathfinder::new(&maze.open()).can_move(maze.start);
        same(expected, chapter::can_move(&maze.map, maze.start))
    });
}

/// A valid path starts on grass and stays on it.
pub fn check_is_valid_path(task: Task) {
    let examples = [
        ("..", vec![Right]),
        (".", vec![]),
        ("B", vec![]),
        ("B.", vec![Right]),
        (".R", vec![Right]),
        (".B.", vec![Right, Right]),
        ("..", vec![Left, Right]),
        ("..", vec![Right, Right]),
        ("../..", vec![DownRight]),
        ("../..", vec![Down, UpRight]),
        ("../..", vec![Right, DownLeft]),
        ("../..", vec![Right, Down, UpLeft]),
        ("../..", vec![Up, Down]),
        ("..", vec![Right, Left, Right]),
    ];
    let examples = examples.map(|(rows, moves)| (maze(rows, (0, 0), (0, 0)), moves));
    let random = (mazes(), vec(select(Direction::STRAIGHT.to_vec()), 0..5));
    task.check(examples, random, |case, (maze, moves)| {
        case.show(maze.with_start(format!("is_valid_path for the moves {moves:?}")));
        let path = Path { start: maze.start, moves };
        let expected = Pathfinder::new(&maze.open()).is_valid(&path);
        same(expected, chapter::is_valid_path(&maze.map, &path))
    });
}
