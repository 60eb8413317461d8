//! Checks for chapter 23.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod mazes;
}

use gridquest::bfs::Search;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use gridquest::path::Direction;
use support::mazes::*;

use super::chapter;
use crate::check::*;

/// Partial paths grow into a shortest path.
pub fn check_path_by_lists(task: Task) {
    task.check(traps(), mazes(), |case, maze| {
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

/// Each parent is one move nearer to the start.
pub fn check_find_parents(task: Task) {
    task.check(traps(), mazes(), |case, maze| {
        case.show(maze.with_start("find_parents"));
        let parents = chapter::find_parents(&maze.map, maze.start);
        same(maze.map.size(), parents.size())?;
        let fewest = maze.moves();
        let is_right = |cell| match (fewest[cell], parents[cell]) {
            (None, None) => true,
            (Some(0), Some(parent)) => parent == cell,
            (Some(moves), Some(parent)) => {
                maze.beside(cell).contains(&parent) && fewest[parent] == Some(moves - 1)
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

/// Parents lead back to the start.
pub fn check_walk_back(task: Task) {
    task.check(traps(), mazes(), |case, maze| {
        let parents = parents_of(&maze);
        let (goal, chart) = (maze.named(maze.goal), drawn(&maze, &parents));
        case.show(format!("walk_back from {goal}. Each arrow points at a parent.\n{chart}"));
        maze.judge(maze.goal, chapter::walk_back(&parents, maze.goal).as_deref())
    });
}
