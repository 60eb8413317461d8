//! Chapter 26: A*

#[allow(dead_code)]
#[path = "chapter25.rs"]
mod chapter25;
pub use chapter25::*;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The moves that a walk would take if there were no walls. It is never too many.
pub fn guess(from: Point, goal: Point) -> usize {
    // Lab (1 point): count city blocks.
    from.x.abs_diff(goal.x) + from.y.abs_diff(goal.y)
}

/// A cell's place in the queue. Tickets are compared field by field, from the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket {
    /// The moves so far, plus the guess.
    pub total: usize,
    /// The guess alone. Of two equal totals, the one nearer the goal goes first.
    pub to_go: usize,
    pub x: usize,
    pub y: usize,
}

/// A search that always visits the cell with the least ticket.
#[derive(Debug, Clone)]
pub struct AStar {
    pub map: Map,
    pub goal: Point,
    pub parents: Parents,
    /// The fewest moves to each cell so far, or `usize::MAX` if it has not been found.
    pub moves: Grid<usize>,
    pub frontier: BinaryHeap<Reverse<Ticket>>,
}

impl AStar {
    pub fn new(map: Map, start: Point, goal: Point) -> AStar {
        let parents = Grid::new(map.size(), None);
        let moves = Grid::new(map.size(), usize::MAX);
        let mut search = AStar { map, goal, parents, moves, frontier: BinaryHeap::new() };
        if can_move(&search.map, start) {
            search.offer(start, start, 0);
        }
        search
    }

    /// Offers a cell a way from this parent, of this many moves. It takes only a shorter one.
    pub fn offer(&mut self, cell: Point, parent: Point, moves: usize) {
        // Lab (3 points): if the way is shorter, note its moves and parent, and queue a Ticket.
        if moves < self.moves[cell] {
            self.moves[cell] = moves;
            self.parents[cell] = Some(parent);
            let to_go = guess(cell, self.goal);
            self.frontier.push(Reverse(Ticket {
                total: moves + to_go,
                to_go,
                x: cell.x,
                y: cell.y,
            }));
        }
    }

    /// The cell of a ticket, or `None` if it has been given a better ticket since.
    pub fn holder(&self, ticket: Ticket) -> Option<Point> {
        let cell = Point::new(ticket.x, ticket.y);
        if ticket.total == self.moves[cell] + ticket.to_go { Some(cell) } else { None }
    }

    /// Visits the best waiting cell, and returns it. `None` means that none is waiting.
    pub fn visit(&mut self) -> Option<Point> {
        // Lab (4 points): pop tickets until one has a holder. Make an offer to each neighbour.
        while let Some(Reverse(ticket)) = self.frontier.pop() {
            if let Some(cell) = self.holder(ticket) {
                for neighbour in neighbours(&self.map, cell) {
                    self.offer(neighbour, cell, self.moves[cell] + 1);
                }
                return Some(cell);
            }
        }
        None
    }

    /// The waiting cells, with the next one first.
    pub fn waiting(&self) -> Vec<Point> {
        let mut tickets: Vec<Ticket> = self.frontier.iter().map(|entry| entry.0).collect();
        tickets.sort();
        tickets.into_iter().filter_map(|ticket| self.holder(ticket)).collect()
    }
}

impl Iterator for AStar {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let cell = self.visit()?;
        Some(Step { cell, path: walk_back(&self.parents, cell)?, frontier: self.waiting() })
    }
}

/// The cells of a shortest path, with no steps made for anyone to watch.
pub fn path_by_a_star(map: &Map, start: Point, goal: Point) -> Option<Vec<Point>> {
    let mut search = AStar::new(map.clone(), start, goal);
    while search.visit()? != goal {}
    walk_back(&search.parents, goal)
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
    let ripple = visits(Ripple::new(map.clone(), squirrel), nut);
    let a_star = visits(AStar::new(map, squirrel, nut), nut);
    format!("{:8}{moves:>6}{ripple:>15}{a_star:>6}", level.id)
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
