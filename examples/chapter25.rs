//! Chapter 25: Watching a search

#[allow(dead_code)]
#[path = "chapter24.rs"]
mod chapter24;
pub use chapter24::*;

use std::collections::VecDeque;

pub use gridquest::quest::{Stage, Step};

/// A breadth-first search that can stop between any two visits.
#[derive(Debug, Clone)]
pub struct Ripple {
    pub map: Map,
    pub parents: Parents,
    pub frontier: VecDeque<Point>,
}

impl Ripple {
    /// A search that has found the start, and visited nothing. From a wall, it finds nothing.
    pub fn new(map: Map, start: Point) -> Ripple {
        // `Ripple::new(parse_map("GG").unwrap(), Point::new(0, 0)).frontier`
        // gives `[Point { x: 0, y: 0 }]`.
        // Lab (2 points): do all that find_parents does before its loop.
        let mut parents = Grid::new(map.size(), None);
        let mut frontier = VecDeque::new();
        if can_move(&map, start) {
            parents[start] = Some(start);
            frontier.push_back(start);
        }
        Ripple { map, parents, frontier }
    }
}

impl Iterator for Ripple {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        // After `let mut ripple = Ripple::new(parse_map("GG").unwrap(), Point::new(0, 0));`,
        // `ripple.next().unwrap().frontier` gives `[Point { x: 1, y: 0 }]`.
        // Lab (4 points): run the loop body of find_parents once, in its order. Return a Step.
        let cell = self.frontier.pop_front()?;
        for neighbour in neighbours(&self.map, cell) {
            if self.parents[neighbour].is_none() {
                self.parents[neighbour] = Some(cell);
                self.frontier.push_back(neighbour);
            }
        }
        let path = walk_back(&self.parents, cell)?;
        Some(Step { cell, path, frontier: Vec::from(self.frontier.clone()) })
    }
}

/// The cells that the squirrel can reach on this much fuel, its own among them.
pub fn within_reach(map: Map, start: Point, fuel: usize) -> Vec<Point> {
    // `within_reach(parse_map("GGG").unwrap(), Point::new(0, 0), 1)`
    // gives `[Point { x: 0, y: 0 }, Point { x: 1, y: 0 }]`.
    // Lab (2 points): take the steps of a Ripple while their paths are short enough.
    let is_near = |step: &Step| step.path.len() - 1 <= fuel;
    Ripple::new(map, start).take_while(is_near).map(|step| step.cell).collect()
}

pub fn play(console: &mut Console) {
    let mut stage = Stage::new(console.seed());
    stage.add("Breadth-first", |map, start, _goal| Ripple::new(map, start));
    stage.watch(console);

    let Quest { map, squirrel, fuel, .. } = Quest::new(&Level::default());
    let cells = within_reach(map, squirrel, fuel).len();
    console.say(format!("In the meadow, {fuel} fuel puts {cells} cells within reach."));
}

fn main() {
    gridquest::console::run(play);
}
