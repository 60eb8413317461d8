//! Checks for chapter 21.

#[allow(dead_code)]
#[path = "../../../../examples/chapter21.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod mazes;
}

use gridquest::path::Direction::{self, *};
use gridquest::path::Path;
use gridquest::quest::Pathfinder;
use proptest::collection::vec;
use proptest::sample::select;
use support::{check::*, mazes::*};

#[test]
fn only_grass_on_the_map_can_be_entered() {
    let examples = [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1)].map(|cell| maze(".BR", cell, cell));
    check("can_move", examples, mazes(), |case, maze| {
        case.show(maze.with_start("can_move"));
        let expected = Pathfinder::new(&maze.open()).can_move(maze.start);
        same(expected, chapter::can_move(&maze.map, maze.start))
    });
}

#[test]
fn a_valid_path_starts_on_grass_and_stays_on_it() {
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
    ];
    let examples = examples.map(|(rows, moves)| (maze(rows, (0, 0), (0, 0)), moves));
    let random = (mazes(), vec(select(Direction::STRAIGHT.to_vec()), 0..5));
    check("is_valid_path", examples, random, |case, (maze, moves)| {
        case.show(maze.with_start(format!("is_valid_path for the moves {moves:?}")));
        let path = Path { start: maze.start, moves };
        let expected = Pathfinder::new(&maze.open()).is_valid(&path);
        same(expected, chapter::is_valid_path(&maze.map, &path))
    });
}
