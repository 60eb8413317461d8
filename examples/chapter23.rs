//! Chapter 23: Finding the path

#[allow(dead_code)]
#[path = "chapter22.rs"]
mod chapter22;
pub use chapter22::*;

use std::collections::VecDeque;

/// The cells of a shortest path, with both ends. The frontier holds whole partial paths.
pub fn path_by_lists(map: &Map, start: Point, goal: Point) -> Option<Vec<Point>> {
    // `path_by_lists(&parse_map("GG").unwrap(), Point::new(0, 0), Point::new(1, 0))`
    // gives `Some([Point { x: 0, y: 0 }, Point { x: 1, y: 0 }])`.
    // Lab (2 points): search as can_solve does, but queue a DLList for each cell, newest first.
    if !can_move(map, start) {
        return None;
    }
    let mut found = Grid::new(map.size(), false);
    found[start] = true;
    let mut first = DLList::new();
    first.push_front(start);
    let mut frontier = VecDeque::from([first]);

    while let Some(mut partial) = frontier.pop_front() {
        let cell = *partial.get(0)?;
        if cell == goal {
            partial.reverse();
            return Some(partial.to_vec());
        }
        for next in neighbours(map, cell) {
            if !found[next] {
                found[next] = true;
                let mut longer = partial.clone();
                longer.push_front(next);
                frontier.push_back(longer);
            }
        }
    }
    None
}

/// For each cell, the cell from which it was found. The start is its own parent.
pub type Parents = Grid<Option<Point>>;

/// Searches all that can be reached from the start.
pub fn find_parents(map: &Map, start: Point) -> Parents {
    // After `let parents = find_parents(&parse_map("GGG").unwrap(), Point::new(0, 0));`,
    // `parents[Point::new(2, 0)]` gives `Some(Point { x: 1, y: 0 })`.
    // Lab (2 points): give each new neighbour its parent. From a wall, nothing is found.
    let mut parents = Grid::new(map.size(), None);
    if !can_move(map, start) {
        return parents;
    }
    parents[start] = Some(start);
    let mut frontier = VecDeque::from([start]);
    while let Some(cell) = frontier.pop_front() {
        for next in neighbours(map, cell) {
            if parents[next].is_none() {
                parents[next] = Some(cell);
                frontier.push_back(next);
            }
        }
    }
    parents
}

/// The cells from the start to the goal, or `None` if the goal was never found.
pub fn walk_back(parents: &Parents, goal: Point) -> Option<Vec<Point>> {
    // After `let parents = find_parents(&parse_map("GGG").unwrap(), Point::new(0, 0));`,
    // `walk_back(&parents, Point::new(1, 0))`
    // gives `Some([Point { x: 0, y: 0 }, Point { x: 1, y: 0 }])`.
    // Lab (2 points): follow parents from the goal until a cell is its own. Mind the map's edge.
    let mut cells = DLList::new();
    let mut cell = goal;
    loop {
        cells.push_front(cell);
        let entry = *parents.get(cell)?;
        let parent = entry?;
        if parent == cell {
            return Some(cells.to_vec());
        }
        cell = parent;
    }
}

/// The move from a cell to its neighbour.
pub fn direction_to(from: Point, to: Point) -> Direction {
    let leads_there = |direction: &Direction| direction.step(from) == Some(to);
    Direction::STRAIGHT.into_iter().find(leads_there).expect("the cells are neighbours")
}

/// A shortest path, as a start and its moves.
pub fn find_path(map: &Map, start: Point, goal: Point) -> Option<Path> {
    let cells = walk_back(&find_parents(map, start), goal)?;
    let moves = cells.windows(2).map(|pair| direction_to(pair[0], pair[1])).collect();
    Some(Path { start, moves })
}

fn arrow(from: Point, to: Point) -> (Point, char) {
    match direction_to(from, to) {
        Direction::Right => (from, '→'),
        Direction::Left => (from, '←'),
        Direction::Down => (from, '↓'),
        _ => (from, '↑'),
    }
}

/// The path to the nut as arrows, and what the two searches made of it.
fn report(quest: &Quest) -> String {
    let by_lists = path_by_lists(&quest.map, quest.squirrel, quest.nut);
    let by_parents = find_path(&quest.map, quest.squirrel, quest.nut);
    let (Some(cells), Some(path)) = (by_lists, by_parents) else {
        return format!("{}\nThere is no path.", quest.chart(&[]));
    };
    let arrows: Vec<_> = cells.windows(2).map(|pair| arrow(pair[0], pair[1])).collect();
    let chart = quest.chart(&arrows);
    let moves = format!("{} by lists, and {} by parents", arrows.len(), path.moves.len());
    format!("{chart}\nMoves: {moves}. The fuel is {}.", quest.fuel)
}

pub fn play(console: &mut Console) {
    let mut quest = ask_quest(console);
    console.say(report(&quest));
    while let Some((x, y)) = console.ask_pair("Hide the nut at (x y, or quit):") {
        if quest.map.size().contains(Point { x, y }) {
            quest.nut = Point { x, y };
            console.say(report(&quest));
        } else {
            console.say("That is off the map.");
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
