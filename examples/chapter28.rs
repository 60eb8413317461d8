//! Chapter 28: Mud

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use gridquest::bfs;
pub use gridquest::console::Console;
pub use gridquest::coordinates::Point;
pub use gridquest::grid::Grid;
pub use gridquest::path::Direction;
use gridquest::quest::{Map, Stage, Step, Tiles};

/// The fuel that a move onto each cell costs. A wall has 0.
pub type Costs = Grid<u8>;

/// The costs on a map of letters, when mud costs this much.
pub fn costs_of(letters: &Grid<char>, mud: u8) -> Costs {
    let prices = HashMap::from([('G', 1), ('M', mud)]);
    Grid::from_fn(letters.size(), |cell| prices.get(&letters[cell]).copied().unwrap_or(0))
}

/// How many of these cells have each letter. A letter that none of them has is not in the map.
pub fn tally(letters: &Grid<char>, cells: &[Point]) -> HashMap<char, usize> {
    // After `let letters = Grid::from_rows(vec![vec!['G', 'M', 'M']]).unwrap();`,
    // `tally(&letters, &[Point::new(1, 0), Point::new(2, 0)])` gives `{'M': 2}`.
    // Lab (2 points): for each cell, add 1 to the entry of its letter.
    let mut counts = HashMap::new();
    for &cell in cells {
        *counts.entry(letters[cell]).or_insert(0) += 1;
    }
    counts
}

/// The cheapest way to a cell that has been found so far.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Route {
    /// The fuel that it takes, all the way from the start.
    pub cost: usize,
    /// The cell before. The start has none.
    pub parent: Option<Point>,
}

/// A search that always visits the cheapest cell of its frontier.
#[derive(Debug, Clone)]
pub struct Dijkstra {
    pub costs: Costs,
    pub routes: HashMap<Point, Route>,
    /// The cost, x and y of each cell that is waiting.
    pub frontier: BinaryHeap<Reverse<(usize, usize, usize)>>,
}

impl Dijkstra {
    /// A search that has found the start. From a wall, it finds nothing.
    pub fn new(costs: Costs, start: Point) -> Dijkstra {
        let mut search = Dijkstra { costs, routes: HashMap::new(), frontier: BinaryHeap::new() };
        if search.price(start).is_some() {
            search.relax(start, Route { cost: 0, parent: None });
        }
        search
    }

    /// What a move onto the cell costs, or `None` for a wall or a cell off the map.
    pub fn price(&self, cell: Point) -> Option<usize> {
        let price = *self.costs.get(cell)?;
        if price > 0 { Some(usize::from(price)) } else { None }
    }

    /// Keeps a route if it is the cell's first, or is cheaper than the one that it has.
    pub fn relax(&mut self, cell: Point, route: Route) {
        // After `let cell = Point::new(0, 0);
        // let mut search = Dijkstra::new(Grid::from_rows(vec![vec![1]]).unwrap(), cell);
        // search.relax(cell, Route { cost: 5, parent: None });`,
        // `search.routes[&cell].cost` gives `0`.
        // Lab (3 points): if the route is new or cheaper, store it and push it onto the frontier.
        match self.routes.entry(cell) {
            Entry::Vacant(entry) => {
                entry.insert(route);
            }
            Entry::Occupied(mut entry) if route.cost < entry.get().cost => {
                entry.insert(route);
            }
            Entry::Occupied(_) => return,
        }
        self.frontier.push(Reverse((route.cost, cell.x, cell.y)));
    }

    /// Expands the cheapest cell, and returns it. `None` means that the frontier is empty.
    pub fn visit(&mut self) -> Option<Point> {
        while let Some(Reverse((cost, x, y))) = self.frontier.pop() {
            let cell = Point { x, y };
            let is_stale = cost > self.routes[&cell].cost;
            if is_stale {
                continue;
            }
            for direction in Direction::STRAIGHT {
                let Some(next) = direction.step(cell) else { continue };
                let Some(price) = self.price(next) else { continue };
                self.relax(next, Route { cost: cost + price, parent: Some(cell) });
            }
            return Some(cell);
        }
        None
    }

    /// The cells from the start to this one, or `None` if it has not been found.
    pub fn path_to(&self, cell: Point) -> Option<Vec<Point>> {
        // After `let costs = Grid::from_rows(vec![vec![1, 3]]).unwrap();
        // let mut search = Dijkstra::new(costs, Point::new(0, 0)); search.visit();`,
        // `search.path_to(Point::new(1, 0))`
        // gives `Some([Point { x: 0, y: 0 }, Point { x: 1, y: 0 }])`.
        // Lab (2 points): look up one parent after another, and turn the list round.
        let mut path = vec![cell];
        let mut route = self.routes.get(&cell)?;
        while let Some(parent) = route.parent {
            path.push(parent);
            route = self.routes.get(&parent)?;
        }
        path.reverse();
        Some(path)
    }
}

/// The cells of a cheapest path to whichever goal is cheapest to reach, with both ends.
pub fn cheapest_path(costs: &Costs, start: Point, goals: &[Point]) -> Option<Vec<Point>> {
    // After `let costs = Grid::from_rows(vec![vec![3, 1, 1]]).unwrap();`,
    // `cheapest_path(&costs, Point::new(1, 0), &[Point::new(0, 0), Point::new(2, 0)])`
    // gives `Some([Point { x: 1, y: 0 }, Point { x: 2, y: 0 }])`.
    // Lab (2 points): visit cells until one of them is a goal.
    let mut search = Dijkstra::new(costs.clone(), start);
    while let Some(cell) = search.visit() {
        if goals.contains(&cell) {
            return search.path_to(cell);
        }
    }
    None
}

impl Iterator for Dijkstra {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let cell = self.visit()?;
        let mut waiting: Vec<_> = self.frontier.iter().map(|reverse| reverse.0).collect();
        waiting.sort();
        let frontier = waiting.iter().map(|&(_, x, y)| Point { x, y }).collect();
        Some(Step { cell, path: self.path_to(cell)?, frontier })
    }
}

/// A marsh, which is crossed from its top left corner to its top right.
pub const MARSH: &str = "GMMMMMG\nGGMMMGG\nBGGMGGB\nBBGMGBB";

/// The ground that a path's moves lead onto, and the fuel that they take.
fn describe(map: &Map, path: &[Point]) -> String {
    let counts = tally(map.letters(), &path[1..]);
    let grass = counts.get(&'G').unwrap_or(&0);
    let mud = counts.get(&'M').unwrap_or(&0);
    format!("{grass} of grass and {mud} of mud, for {} fuel", grass + 3 * mud)
}

fn compare(map: &Map) -> Option<String> {
    let (start, nut) = (Point::new(0, 0), Point::new(map.size().width - 1, 0));
    let shortest = describe(map, &bfs::shortest_path(start, nut, map.open())?.cells()?);
    let cheapest = describe(map, &cheapest_path(map.costs(), start, &[nut])?);
    Some(format!("Breadth-first: {shortest}.\nDijkstra: {cheapest}."))
}

pub fn play(console: &mut Console) {
    let mut stage = Stage::with_mud(console.seed());
    stage.add("Fewest moves", |letters, start, _| Dijkstra::new(costs_of(&letters, 1), start));
    stage.add("Least fuel", |letters, start, _| Dijkstra::new(costs_of(&letters, 3), start));
    stage.watch(console);

    let map = Map::parse(MARSH, &Tiles::default()).expect("the marsh is a map");
    console.say(format!("Across this marsh, between the top corners:\n{MARSH}"));
    console.say(compare(&map).unwrap_or(String::from("There is no path.")));
}

fn main() {
    gridquest::console::run(play);
}
