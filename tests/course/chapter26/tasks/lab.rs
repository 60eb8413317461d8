//! Checks for chapter 26.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    #[cfg_attr(format1, path = "format1/a_star.rs")]
    pub mod a_star;
    pub mod mazes;
}

use gridquest::coordinates::Point;
use gridquest::distance::city_blocks;
use proptest::option;
use support::{a_star::*, mazes::*};

use super::chapter::{self, AStar};
use crate::check::*;

/// The heuristic is the manhattan distance.
pub fn check_guess(task: Task) {
    let examples = [maze("..../..../....", (0, 0), (3, 2)), maze(".B./...", (2, 1), (0, 0))];
    task.check(examples, mazes(), |case, maze| {
        case.show(maze.with_ends("guess"));
        same(city_blocks(maze.start, maze.goal), chapter::guess(maze.start, maze.goal))
    });
}

/// A search that has found nothing, since it starts off the map.
fn blank(maze: &Maze) -> AStar {
    AStar::new(maze.map.clone(), Point::new(99, 99), maze.goal)
}

/// Gives a cell a path and an entry, whether or not the path is shorter.
fn record(search: &mut AStar, cell: Point, parent: Point, moves: usize) {
    moves_to(search)[cell] = moves;
    search.parents[cell] = Some(parent);
    let h = city_blocks(cell, search.goal);
    push(search, [moves + h, h, cell.x, cell.y]);
}

fn state(search: &mut AStar, cell: Point) -> String {
    let line = |[f, h, x, y]: [usize; 4]| format!("\n  f = {f}, h = {h}, x = {x}, y = {y}");
    let entries: String = entries(search).into_iter().rev().map(line).collect();
    let parent = search.parents[cell].map_or("none".to_string(), |parent| parent.to_string());
    format!("g = {}, the parent {parent}, and this open set:{entries}\n", moves_to(search)[cell])
}

/// Only a shorter path is recorded.
pub fn check_offer(task: Task) {
    let lengths = [(None, 3), (Some(5), 3), (Some(3), 5), (Some(3), 3)];
    let examples = lengths.map(|(old, new)| (maze("..../....", (1, 0), (3, 1)), old, new));
    let random = (mazes(), option::of(0..6_usize), 0..6_usize);
    task.check(examples, random, |case, (maze, old, moves)| {
        let (cell, mut search) = (maze.start, blank(&maze));
        let parent = Point::new(cell.x, cell.y + 1);
        let mut before = "It has not been found before.".to_string();
        if let Some(old) = old {
            record(&mut search, cell, Point::new(cell.x + 1, cell.y), old);
            before = format!("Before, it has {}", state(&mut search, cell));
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
        same(state(&mut expected, cell), state(&mut search, cell))
    });
}

/// Every cell is visited once by a shortest path and the least f first.
pub fn check_visit(task: Task) {
    let mut examples = traps();
    // Here a cell of the open set gets a shorter path, which leaves a stale entry behind.
    examples.push(maze("..../.B../...B", (0, 2), (2, 0)));
    task.with_cases(200).check(examples, mazes(), |case, maze| {
        let (mut search, fewest) = (blank(&maze), maze.moves());
        let picture = maze.with_ends("visit, in a search");
        if maze.map.get(maze.start) == Some(&'G') {
            record(&mut search, maze.start, maze.start, 0);
        }
        let (mut visited, mut open_set) = (Vec::new(), frontier(&search));
        for call in 1.. {
            case.show(format!("call {call} of {picture}"));
            let best = frontier(&search).first().copied();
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
            let got = search.visit();
            if got != best {
                return wrong(drawn(best), drawn(got));
            }
            let Some(cell) = best else { break };

            visited.push(cell);
            open_set.extend(maze.beside(cell));
            open_set.retain(|cell| !visited.contains(cell));
            open_set = sorted(open_set);
            open_set.dedup();
            let shown = |cells: &[Point]| format!("the open set {}", maze.showing(cells));
            let got = sorted(frontier(&search));
            if got != open_set {
                return wrong(shown(&open_set), shown(&got));
            }
            let g = |moves| format!("g = {moves} at {cell}");
            same(g(fewest[cell].unwrap()), g(moves_to(&mut search)[cell]))?;
            maze.judge(cell, chapter::walk_back(&search.parents, cell).as_deref())?;
        }
        Ok(())
    });
}
