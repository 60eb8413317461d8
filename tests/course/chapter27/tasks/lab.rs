//! Checks for chapter 27.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod mazes;
}

use std::time::Duration;

use gridquest::bfs::Search;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use proptest::collection::vec;
use support::mazes::*;

use super::chapter::{self, Sprinter};
use crate::check::*;

/// The same maze, with grass at both ends.
fn with_open_ends(mut maze: Maze) -> Maze {
    (maze.map[maze.start], maze.map[maze.goal]) = ('G', 'G');
    maze
}

fn reachable(maze: &Maze) -> Vec<Point> {
    Search::new(maze.start, &maze.open()).collect()
}

fn index(sprinter: &Sprinter, cell: Point) -> usize {
    (cell.y + 1) * sprinter.stride + cell.x + 1
}

fn point(sprinter: &Sprinter, index: usize) -> Point {
    let (x, y) = (index % sprinter.stride, index / sprinter.stride);
    Point::new(x.saturating_sub(1), y.saturating_sub(1))
}

fn with_parents(sprinter: &Sprinter) -> Vec<Point> {
    let indices = (0..sprinter.parents.len()).filter(|&cell| sprinter.parents[cell].is_some());
    indices.map(|cell| point(sprinter, cell)).collect()
}

/// A cell is found if it has a parent.
pub fn check_cells_found(task: Task) {
    let examples = [maze("..B./..B.", (0, 0), (0, 0)), maze("B.", (0, 0), (0, 0))];
    task.check(examples, mazes(), |case, maze| {
        let found = reachable(&maze);
        let picture = maze.marked(found.iter().map(|&cell| (cell, '*')));
        case.show(format!("cells_found, where each * has a parent\n{picture}"));
        let parent = |cell| found.contains(&cell).then_some(maze.start);
        same(found.len(), chapter::cells_found(&Grid::from_fn(maze.map.size(), parent)))
    });
}

/// The median has as many laps below it as above.
pub fn check_median(task: Task) {
    let examples = [vec![5, 40, 4], vec![7], vec![9, 2, 4, 1], vec![2, 9, 2]];
    task.check(examples, vec(1..40_u64, 1..9), |case, mut millis| {
        let bar = |&lap: &u64| format!("\n{lap:>3}ms {}", "#".repeat(lap as usize));
        case.show(format!("median of these laps\n{}", millis.iter().map(bar).collect::<String>()));
        let got = chapter::median(millis.iter().copied().map(Duration::from_millis).collect());
        let middle = millis.len() / 2;
        same(format!("{}ms", millis.select_nth_unstable(middle).1), format!("{got:?}"))
    });
}

/// A wiped sprinter is as good as new.
pub fn check_wipe(task: Task) {
    task.check([maze("..B./..B.", (1, 0), (0, 0))], mazes(), |case, maze| {
        let (mut sprinter, found) = (Sprinter::new(&maze.map), reachable(&maze));
        let fresh = Sprinter::new(&maze.map);
        for &cell in &found {
            sprinter.parents[index(&fresh, cell)] = Some(index(&fresh, maze.start));
            sprinter.queue.push(index(&fresh, cell));
        }
        case.show(format!("wipe, after a search that found {}", maze.showing(&found)));
        sprinter.wipe();
        let state = |sprinter: &Sprinter| {
            let parents = maze.showing(&with_parents(sprinter));
            let (queue, cells) = (&sprinter.queue, sprinter.parents.len());
            format!("the queue {queue:?}, a list of {cells} parents, and a parent at {parents}")
        };
        same(state(&fresh), state(&sprinter))?;

        // No search gives the padding a parent, so this one goes only if every cell is wiped.
        sprinter.parents[0] = Some(0);
        sprinter.wipe();
        if sprinter.parents[0].is_none() {
            return wrong(
                "a quick wipe, of only the cells in the queue",
                "a wipe of the whole map",
            );
        }
        Ok(())
    });
}

/// The sprinter finds a shortest path and then stops.
pub fn check_spread(task: Task) {
    let mut examples = traps();
    examples.retain(|maze| [maze.start, maze.goal].map(|end| maze.map.get(end)) == [Some(&'G'); 2]);
    examples.push(maze("........", (0, 0), (1, 0)));
    task.check(examples, mazes(), |case, maze| {
        let maze = with_open_ends(maze);
        case.show(maze.with_ends("spread"));
        let mut sprinter = Sprinter::new(&maze.map);
        sprinter.spread(index(&sprinter, maze.start), index(&sprinter, maze.goal));

        let found = with_parents(&sprinter);
        let parent = |cell| Some(point(&sprinter, sprinter.parents[index(&sprinter, cell)]?));
        let back =
            std::iter::successors(Some(maze.goal), |&cell| parent(cell).filter(|&p| p != cell));
        let mut cells: Vec<Point> = back.take(found.len() + 1).collect();
        cells.reverse();
        maze.judge(maze.goal, parent(maze.goal).map(|_| &cells[..]))?;

        // `wipe` counts on this.
        let queued = sorted(sprinter.queue.iter().map(|&cell| point(&sprinter, cell)).collect());
        let queue = |cells| format!("a queue of all that have parents: {}", maze.showing(cells));
        same(queue(&found), queue(&queued))?;

        // To stop when the goal is visited, and not when it is found, goes one ring further.
        let fewest = maze.moves();
        let limit = fewest[maze.goal].map_or(usize::MAX, |moves| moves + 1);
        if found.iter().any(|&cell| fewest[cell] > Some(limit)) {
            return wrong(
                "a search that stops at the goal",
                format!("parents at {}", maze.showing(&found)),
            );
        }
        Ok(())
    });
}
