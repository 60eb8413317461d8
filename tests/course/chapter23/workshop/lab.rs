//! Checks for chapter 23.

#[allow(dead_code)]
#[path = "../../../../examples/chapter23.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod mazes;
}

use gridquest::bfs::Search;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use gridquest::path::Direction;
use support::{check::*, mazes::*};

#[test]
fn partial_paths_grow_into_a_shortest_path() {
    check("path_by_lists", traps(), mazes(), |case, maze| {
        case.show(maze.with_ends("path_by_lists"));
        maze.judge(maze.goal, chapter::path_by_lists(&maze.map, maze.start, maze.goal).as_deref())
    });
}

/// The parents that the library's search gives.
fn parents_of(maze: &Maze) -> Grid<Option<Point>> {
    let open = maze.open();
    let mut search = Search::new(maze.start, &open);
    search.by_ref().for_each(drop);
    Grid::from_fn(open.size(), |cell| {
        let cells = search.path_to(cell)?.cells()?;
        Some(cells[cells.len().saturating_sub(2)])
    })
}

/// Each cell points at its parent. An @ is its own, and a ? has one that is not beside it.
fn drawn(maze: &Maze, parents: &Grid<Option<Point>>) -> String {
    let mark = |cell: Point| {
        let parent = parents[cell]?;
        let way = Direction::STRAIGHT.iter().position(|way| way.step(cell) == Some(parent));
        let other = if parent == cell { '@' } else { '?' };
        Some((cell, way.map_or(other, |way| ['→', '←', '↓', '↑'][way])))
    };
    maze.marked(parents.size().points().filter_map(mark))
}

#[test]
fn each_parent_is_one_move_nearer_to_the_start() {
    check("find_parents", traps(), mazes(), |case, maze| {
        case.show(maze.with_start("find_parents"));
        let parents = chapter::find_parents(&maze.map, maze.start);
        same(maze.map.size(), parents.size())?;
        let is_right = |cell| match (maze.moves_to(cell), parents[cell]) {
            (None, None) => true,
            (Some(0), Some(parent)) => parent == cell,
            (Some(moves), Some(parent)) => {
                maze.beside(cell).contains(&parent) && maze.moves_to(parent) == Some(moves - 1)
            }
            _ => false,
        };
        if parents.size().points().all(is_right) {
            return Ok(());
        }
        let expected = drawn(&maze, &parents_of(&maze));
        let key = "each cell pointing at its parent, and @ as its own, such as";
        wrong(format!("{key}{expected}\n"), drawn(&maze, &parents))
    });
}

#[test]
fn parents_lead_back_to_the_start() {
    check("walk_back", traps(), mazes(), |case, maze| {
        let parents = parents_of(&maze);
        let (goal, chart) = (maze.named(maze.goal), drawn(&maze, &parents));
        case.show(format!("walk_back from {goal}. Each arrow points at a parent.\n{chart}"));
        maze.judge(maze.goal, chapter::walk_back(&parents, maze.goal).as_deref())
    });
}
