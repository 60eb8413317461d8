//! Checks for chapter 26.

#[allow(dead_code)]
#[path = "../../../../examples/chapter26.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod mazes;
}

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use chapter::{AStar, HeapEntry};
use gridquest::coordinates::Point;
use gridquest::distance::city_blocks;
use gridquest::grid::Grid;
use proptest::option;
use support::{check::*, mazes::*};

#[test]
fn the_heuristic_is_the_manhattan_distance() {
    let examples = [maze("..../..../....", (0, 0), (3, 2)), maze(".B./...", (2, 1), (0, 0))];
    check("guess", examples, mazes(), |case, maze| {
        case.show(maze.with_ends("guess"));
        same(city_blocks(maze.start, maze.goal), chapter::guess(maze.start, maze.goal))
    });
}

/// A search that has found nothing.
fn blank(maze: &Maze) -> AStar {
    let parents = Grid::new(maze.map.size(), None);
    let g = Grid::new(maze.map.size(), usize::MAX);
    AStar { map: maze.map.clone(), goal: maze.goal, parents, g, open_set: BinaryHeap::new() }
}

/// Gives a cell a path and an entry, whether or not the path is shorter.
fn record(search: &mut AStar, cell: Point, parent: Point, moves: usize) {
    (search.g[cell], search.parents[cell]) = (moves, Some(parent));
    let h = city_blocks(cell, search.goal);
    search.open_set.push(Reverse(HeapEntry { f: moves + h, h, x: cell.x, y: cell.y }));
}

fn state(search: &AStar, cell: Point) -> String {
    let entries = search.open_set.clone().into_sorted_vec().into_iter().rev();
    let line =
        |Reverse(HeapEntry { f, h, x, y })| format!("\n  f = {f}, h = {h}, x = {x}, y = {y}");
    let entries: String = entries.map(line).collect();
    let parent = search.parents[cell].map_or("none".to_string(), |parent| parent.to_string());
    format!("g = {}, the parent {parent}, and this open set:{entries}\n", search.g[cell])
}

#[test]
fn only_a_shorter_path_is_recorded() {
    let lengths = [(None, 3), (Some(5), 3), (Some(3), 5), (Some(3), 3)];
    let examples = lengths.map(|(old, new)| (maze("..../....", (1, 0), (3, 1)), old, new));
    let random = (mazes(), option::of(0..6_usize), 0..6_usize);
    check("offer", examples, random, |case, (maze, old, moves)| {
        let (cell, mut search) = (maze.start, blank(&maze));
        let parent = Point::new(cell.x, cell.y + 1);
        let mut before = "It has not been found before.".to_string();
        if let Some(old) = old {
            record(&mut search, cell, Point::new(cell.x + 1, cell.y), old);
            before = format!("Before, it has {}", state(&search, cell));
        }
        let goal = maze.goal;
        let task =
            format!("offer({cell}, {parent}, {moves}), with the cell at @ and the goal at $");
        case.show(format!("{task}\n{}\n\n{before}", maze.marked([(goal, '$'), (cell, '@')])));

        let mut expected = search.clone();
        if old.is_none_or(|old| moves < old) {
            record(&mut expected, cell, parent, moves);
        }
        search.offer(cell, parent, moves);
        same(state(&expected, cell), state(&search, cell))
    });
}

#[test]
fn every_cell_is_visited_once_by_a_shortest_path_and_the_least_f_first() {
    let mut examples = traps();
    // Here a cell of the open set gets a shorter path, which leaves a stale entry behind.
    examples.push(maze("..../.B../...B", (0, 2), (2, 0)));
    check("visit", examples, mazes(), |case, maze| {
        let mut search = blank(&maze);
        if maze.moves_to(maze.start).is_some() {
            record(&mut search, maze.start, maze.start, 0);
        }
        let (mut visited, mut open_set) = (Vec::new(), search.frontier());
        for call in 1.. {
            case.show(maze.with_ends(format!("call {call} of visit, in a search")));
            let best = search.frontier().first().copied();
            let drawn = |cell: Option<Point>| {
                let marks = visited.iter().map(|&old| (old, 'o')).chain(cell.map(|new| (new, '*')));
                let name = match cell {
                    Some(cell) if visited.contains(&cell) => {
                        format!("{cell} again, from a stale entry")
                    }
                    Some(cell) => cell.to_string(),
                    None => "None".to_string(),
                };
                format!("{name}, after visits to each o{}\n", maze.marked(marks))
            };
            same(drawn(best), drawn(search.visit()))?;
            let Some(cell) = best else { break };

            visited.push(cell);
            open_set.extend(maze.beside(cell));
            open_set.retain(|cell| !visited.contains(cell));
            open_set = sorted(open_set);
            open_set.dedup();
            let shown = |cells: &[Point]| format!("the open set {}", maze.showing(cells));
            same(shown(&open_set), shown(&sorted(search.frontier())))?;
            let g = |moves| format!("g = {moves} at {cell}");
            same(g(maze.moves_to(cell).unwrap()), g(search.g[cell]))?;
            maze.judge(cell, chapter::walk_back(&search.parents, cell).as_deref())?;
        }
        Ok(())
    });
}
