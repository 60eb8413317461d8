//! Chapter 26: A*

#[allow(dead_code)]
#[path = "chapter25.rs"]
mod chapter25;
pub use chapter25::*;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The heuristic, h: the moves that a path would take if there were no walls.
pub fn guess(from: Point, goal: Point) -> usize {
    // `guess(Point::new(1, 1), Point::new(4, 5))` gives `7`.
    // Lab (1 point): return the Manhattan distance.
    from.x.abs_diff(goal.x) + from.y.abs_diff(goal.y)
}

/// A cell in the open set. Entries are compared field by field, from the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeapEntry {
    /// g + h: the moves so far, plus the heuristic.
    pub f: usize,
    /// The heuristic alone. It breaks a tie in favour of the cell nearer the goal.
    pub h: usize,
    pub x: usize,
    pub y: usize,
}

impl HeapEntry {
    pub fn cell(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// A search that always visits the cell with the least f.
#[derive(Debug, Clone)]
pub struct AStar {
    pub map: Map,
    pub goal: Point,
    pub parents: Parents,
    /// The fewest moves to each cell so far, or `usize::MAX` if it has not been found.
    pub g: Grid<usize>,
    pub open_set: BinaryHeap<Reverse<HeapEntry>>,
}

impl AStar {
    pub fn new(map: Map, start: Point, goal: Point) -> AStar {
        let parents = Grid::new(map.size(), None);
        let g = Grid::new(map.size(), usize::MAX);
        let mut search = AStar { map, goal, parents, g, open_set: BinaryHeap::new() };
        if can_move(&search.map, start) {
            search.offer(start, start, 0);
        }
        search
    }

    /// Relaxes the edge from `parent` to `cell`, which ends a path of this many moves.
    pub fn offer(&mut self, cell: Point, parent: Point, moves: usize) {
        // After `let (start, goal) = (Point::new(0, 0), Point::new(1, 0));
        // let mut search = AStar::new(parse_map("GG").unwrap(), start, goal);
        // search.offer(goal, start, 1);`, `search.g[goal]` gives `1`.
        // Lab (3 points): if the path is shorter, set the cell's g and parent, and push an entry.
        if moves < self.g[cell] {
            self.g[cell] = moves;
            self.parents[cell] = Some(parent);
            let h = guess(cell, self.goal);
            self.open_set.push(Reverse(HeapEntry { f: moves + h, h, x: cell.x, y: cell.y }));
        }
    }

    /// Has a shorter path to the entry's cell been found since the entry was pushed?
    pub fn is_stale(&self, entry: HeapEntry) -> bool {
        entry.f > self.g[entry.cell()] + entry.h
    }

    /// Expands the cell with the least f, and returns it. `None` means that the open set is empty.
    pub fn visit(&mut self) -> Option<Point> {
        // After `let (start, goal) = (Point::new(1, 0), Point::new(2, 0));
        // let mut search = AStar::new(parse_map("GGG").unwrap(), start, goal); search.visit();`,
        // `search.visit()` gives `Some(Point { x: 2, y: 0 })`.
        // Lab (4 points): pop the least entry that is not stale. Relax the edge to each neighbour.
        while let Some(Reverse(entry)) = self.open_set.pop() {
            if !self.is_stale(entry) {
                let cell = entry.cell();
                for neighbour in neighbours(&self.map, cell) {
                    self.offer(neighbour, cell, self.g[cell] + 1);
                }
                return Some(cell);
            }
        }
        None
    }

    /// The cells of the open set, with the next one first.
    pub fn frontier(&self) -> Vec<Point> {
        let mut entries: Vec<HeapEntry> = self.open_set.iter().map(|reverse| reverse.0).collect();
        entries.retain(|&entry| !self.is_stale(entry));
        entries.sort();
        entries.iter().map(|entry| entry.cell()).collect()
    }
}

impl Iterator for AStar {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let cell = self.visit()?;
        let path = walk_back(&self.parents, cell)?;
        Some(Step { cell, path, frontier: self.frontier() })
    }
}

/// The cells of a shortest path, with no steps made for anyone to watch.
pub fn path_by_a_star(map: &Map, start: Point, goal: Point) -> Option<Vec<Point>> {
    let mut search = AStar::new(map.clone(), start, goal);
    while let Some(cell) = search.visit() {
        if cell == goal {
            return walk_back(&search.parents, goal);
        }
    }
    None
}

/// How many cells a search visits before it has the goal, or gives up.
pub fn visits(search: impl Iterator<Item = Step>, goal: Point) -> usize {
    let mut count = 0;
    for step in search {
        count += 1;
        if step.cell == goal {
            break;
        }
    }
    count
}

fn race(level: &Level) -> String {
    let Quest { map, squirrel, nut, .. } = Quest::new(level);
    let moves = match path_by_a_star(&map, squirrel, nut) {
        Some(cells) => (cells.len() - 1).to_string(),
        None => String::from("none"),
    };
    let breadth_first = visits(Ripple::new(map.clone(), squirrel), nut);
    let a_star = visits(AStar::new(map, squirrel, nut), nut);
    format!("{:8}{moves:>6}{breadth_first:>15}{a_star:>6}", level.id)
}

pub fn play(console: &mut Console) {
    let mut stage = Stage::new(console.seed());
    stage.add("Breadth-first", |map, start, _goal| Ripple::new(map, start));
    stage.add("A*", AStar::new);
    stage.watch(console);

    console.say("Cells visited on each level:\nlevel    moves  breadth-first    A*");
    for level in Level::built_in() {
        console.say(race(&level));
    }
}

fn main() {
    gridquest::console::run(play);
}
