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

use chapter::{AStar, Ticket};
use gridquest::coordinates::Point;
use gridquest::distance::city_blocks;
use gridquest::grid::Grid;
use proptest::option;
use support::{check::*, mazes::*};

#[test]
fn the_guess_is_the_distance_in_city_blocks() {
    let examples = [maze("..../..../....", (0, 0), (3, 2)), maze(".B./...", (2, 1), (0, 0))];
    check("guess", examples, mazes(), |case, maze| {
        case.show(maze.with_ends("guess"));
        same(city_blocks(maze.start, maze.goal), chapter::guess(maze.start, maze.goal))
    });
}

/// A search that has found nothing.
fn blank(maze: &Maze) -> AStar {
    let (parents, moves) =
        (Grid::new(maze.map.size(), None), Grid::new(maze.map.size(), usize::MAX));
    AStar { map: maze.map.clone(), goal: maze.goal, parents, moves, frontier: BinaryHeap::new() }
}

/// Gives a cell a way and a ticket, whether or not the way is shorter.
fn note(search: &mut AStar, cell: Point, parent: Point, moves: usize) {
    (search.moves[cell], search.parents[cell]) = (moves, Some(parent));
    let to_go = city_blocks(cell, search.goal);
    search.frontier.push(Reverse(Ticket { total: moves + to_go, to_go, x: cell.x, y: cell.y }));
}

fn state(search: &AStar, cell: Point) -> String {
    let tickets = search.frontier.clone().into_sorted_vec().into_iter().rev();
    let tickets: String = tickets.map(|entry| format!("\n  {:?}", entry.0)).collect();
    let parent = search.parents[cell].map_or("none".to_string(), |parent| parent.to_string());
    format!("{} moves, the parent {parent}, and these tickets:{tickets}\n", search.moves[cell])
}

#[test]
fn only_a_shorter_way_is_taken() {
    let ways = [(None, 3), (Some(5), 3), (Some(3), 5), (Some(3), 3)];
    let examples = ways.map(|(old, new)| (maze("..../....", (1, 0), (3, 1)), old, new));
    let random = (mazes(), option::of(0..6_usize), 0..6_usize);
    check("offer", examples, random, |case, (maze, old, moves)| {
        let (cell, mut search) = (maze.start, blank(&maze));
        let parent = Point::new(cell.x, cell.y + 1);
        let mut before = "It has not been found before.".to_string();
        if let Some(old) = old {
            note(&mut search, cell, Point::new(cell.x + 1, cell.y), old);
            before = format!("Before, it has {}", state(&search, cell));
        }
        let goal = maze.goal;
        let task = format!("offer of {moves} moves from {parent} to @ at {cell}, with $ at {goal}");
        case.show(format!("{task}\n{}\n\n{before}", maze.marked([(goal, '$'), (cell, '@')])));

        let mut twin = search.clone();
        if old.is_none_or(|old| moves < old) {
            note(&mut twin, cell, parent, moves);
        }
        search.offer(cell, parent, moves);
        same(state(&twin, cell), state(&search, cell))
    });
}

#[test]
fn every_cell_is_visited_once_by_a_shortest_path_and_the_least_total_first() {
    let mut examples = traps();
    // Here a cell is offered a shorter way while it waits, which leaves an old ticket behind.
    examples.push(maze("..../.B../...B", (0, 2), (2, 0)));
    check("visit", examples, mazes(), |case, maze| {
        let mut search = blank(&maze);
        if maze.moves_to(maze.start).is_some() {
            note(&mut search, maze.start, maze.start, 0);
        }
        let (mut visited, mut waiting) = (Vec::new(), search.waiting());
        for call in 1.. {
            case.show(maze.with_ends(format!("call {call} of visit, in a search")));
            let best = search.waiting().first().copied();
            let drawn = |cell: Option<Point>| {
                let marks = visited.iter().map(|&old| (old, 'o')).chain(cell.map(|new| (new, '*')));
                let name = match cell {
                    Some(cell) if visited.contains(&cell) => {
                        format!("{cell} again, on an old ticket")
                    }
                    Some(cell) => cell.to_string(),
                    None => "None".to_string(),
                };
                format!("{name}, after visits to each o{}\n", maze.marked(marks))
            };
            same(drawn(best), drawn(search.visit()))?;
            let Some(cell) = best else { break };

            visited.push(cell);
            waiting.extend(maze.beside(cell));
            waiting.retain(|cell| !visited.contains(cell));
            waiting = sorted(waiting);
            waiting.dedup();
            let frontier = |cells: &[Point]| format!("the frontier {}", maze.showing(cells));
            same(frontier(&waiting), frontier(&sorted(search.waiting())))?;
            let moves = |moves| format!("{moves} moves to {cell}");
            same(moves(maze.moves_to(cell).unwrap()), moves(search.moves[cell]))?;
            maze.judge(cell, chapter::walk_back(&search.parents, cell).as_deref())?;
        }
        Ok(())
    });
}
