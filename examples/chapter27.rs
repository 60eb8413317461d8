//! Chapter 27: Benchmarking the pathfinder

#[allow(dead_code)]
#[path = "chapter26.rs"]
mod chapter26;
pub use chapter26::*;

use std::time::Duration;

pub use gridquest::search::race::{IntoCells, Race};
pub use gridquest::search::{Algorithm, Moves, Searcher, Terrain, random_queries};
use rand::SeedableRng;

/// A map, and the queries that every search must answer on it: each a start and a goal.
pub struct Track {
    pub map: Map,
    pub open: Grid<bool>,
    pub queries: Vec<(Point, Point)>,
}

pub fn new_track(terrain: Terrain, size: Size, seed: u64) -> Track {
    let mut rng = GameRng::seed_from_u64(seed);
    let open = terrain.generate(size, &mut rng);
    let map = Grid::from_fn(size, |cell| if open[cell] { 'G' } else { 'B' });
    let queries = random_queries(&open, 20, &mut rng);
    Track { map, open, queries }
}

/// How many cells a search finds, on average.
fn count(track: &Track, mut search: impl FnMut(Point, Point) -> usize) -> usize {
    let total: usize = track.queries.iter().map(|&(start, goal)| search(start, goal)).sum();
    total / track.queries.len()
}

/// How many cells have a parent.
pub fn cells_found(parents: &Parents) -> usize {
    // `cells_found(&find_parents(&parse_map("GGBG").unwrap(), Point::new(0, 0)))` gives `2`.
    // Lab (1 point): count the cells that are not None.
    parents.size().points().filter(|&cell| parents[cell].is_some()).count()
}

/// The middle time, or the longer of the middle two. There is at least one.
pub fn median(mut laps: Vec<Duration>) -> Duration {
    // `median([9, 1, 2].map(Duration::from_secs).to_vec())` gives `2s`.
    // Lab (2 points): sort the laps, and take the one in the middle.
    laps.sort();
    laps[laps.len() / 2]
}

/// A breadth-first search in which a cell is one index, and whose lists are allocated once.
pub struct Sprinter {
    /// The length of a row, with the padding at each end.
    pub stride: usize,
    pub open: Vec<bool>,
    pub parents: Vec<Option<usize>>,
    /// Every cell that the last search found, in order. Nothing is ever popped.
    pub queue: Vec<usize>,
}

impl Sprinter {
    pub fn new(map: &Map) -> Sprinter {
        let stride = map.size().width + 2;
        let mut open = vec![false; stride * (map.size().height + 2)];
        for cell in map.size().points() {
            open[(cell.y + 1) * stride + cell.x + 1] = can_move(map, cell);
        }
        let parents = vec![None; open.len()];
        Sprinter { stride, open, parents, queue: Vec::new() }
    }

    /// Resets what the last search changed.
    pub fn wipe(&mut self) {
        // After `let mut sprinter = Sprinter::new(&parse_map("GGG").unwrap());
        // sprinter.queue.push(6); sprinter.parents[6] = Some(6); sprinter.wipe();`,
        // `sprinter.parents[6]` gives `None`.
        // Lab (2 points): take the parent from each cell in the queue, and then empty the queue.
        for &cell in &self.queue {
            self.parents[cell] = None;
        }
        self.queue.clear();
    }

    /// Searches from an open cell until the goal has a parent, or the frontier is empty.
    pub fn spread(&mut self, start: usize, goal: usize) {
        // After `let mut sprinter = Sprinter::new(&parse_map("GGG").unwrap());
        // sprinter.spread(6, 8);`, `sprinter.queue` gives `[6, 7, 8]`.
        // The three cells of that map have the indices 6, 7 and 8.
        // Lab (5 points): do as find_parents does, but move an index along the queue.
        self.parents[start] = Some(start);
        self.queue.push(start);
        let mut head = 0;
        while head < self.queue.len() && self.parents[goal].is_none() {
            let cell = self.queue[head];
            head += 1;
            for next in [cell + 1, cell - 1, cell + self.stride, cell - self.stride] {
                if self.open[next] && self.parents[next].is_none() {
                    self.parents[next] = Some(cell);
                    self.queue.push(next);
                }
            }
        }
    }

    /// The cells of a shortest path between two open cells.
    pub fn sprint(&mut self, start: Point, goal: Point) -> Option<Vec<Point>> {
        let first = (start.y + 1) * self.stride + start.x + 1;
        let last = (goal.y + 1) * self.stride + goal.x + 1;
        self.wipe();
        self.spread(first, last);
        let mut cell = last;
        let mut cells = vec![goal];
        while cell != first {
            cell = self.parents[cell]?;
            cells.push(Point::new(cell % self.stride - 1, cell / self.stride - 1));
        }
        cells.reverse();
        Some(cells)
    }
}

fn found_by_a_star(map: &Map, start: Point, goal: Point) -> usize {
    let mut search = AStar::new(map.clone(), start, goal);
    while let Some(cell) = search.visit() {
        if cell == goal {
            break;
        }
    }
    cells_found(&search.parents)
}

/// One line of the results. A web page has no clock, so there the time is left out.
fn row<P: IntoCells>(
    name: &str,
    found: usize,
    track: &Track,
    search: impl FnMut(Point, Point) -> Option<P>,
) -> String {
    let race = Race::new(&track.open, Moves::Straight, &track.queries);
    let results = match race.expect("the map is not too large").run(search) {
        Ok(results) => results,
        Err(wrong) => return format!("{name:15}is wrong: {wrong}"),
    };
    if cfg!(target_arch = "wasm32") {
        return format!("{name:15}{found:>5} found");
    }
    let micros = median(results.laps).as_secs_f64() * 1_000_000.0 / track.queries.len() as f64;
    let warning = if cfg!(debug_assertions) { " without --release" } else { "" };
    format!("{name:15}{found:>5} found in {micros:>7.1} µs{warning}")
}

pub fn play(console: &mut Console) {
    let prompt = "Which track: 1 open, 2 rooms, 3 maze or 4 scattered?";
    let terrain = Terrain::ALL[console.ask_number_in(prompt, 1..=4, 2) - 1];
    let track = new_track(terrain, Size::new(63, 31), console.seed());
    let map = &track.map;
    let (squirrel, nut) = track.queries[0];
    console.say(Quest { map: map.clone(), squirrel, nut, fuel: 0 }.chart(&[]));

    let all = count(&track, |start, _| cells_found(&find_parents(map, start)));
    let a_star = count(&track, |start, goal| found_by_a_star(map, start, goal));
    console.say(format!("That is one of 20 queries. On average, find_path finds {all} cells."));
    let bet = console.ask_number("How many does your A* find?", all / 2);
    let verdict = if bet.abs_diff(a_star) <= a_star / 4 { "You win" } else { "You lose" };
    console.say(format!("{verdict} the bet: it finds {a_star}. Here are all the searches.\n"));
    console.say(row("your find_path", all, &track, |a, b| find_path(map, a, b)));
    console.say(row("your A*", a_star, &track, |a, b| path_by_a_star(map, a, b)));

    let mut sprinter = Sprinter::new(map);
    let found = count(&track, |start, goal| {
        sprinter.sprint(start, goal);
        sprinter.queue.len()
    });
    console.say(row("your Sprinter", found, &track, |a, b| sprinter.sprint(a, b)));
    for algorithm in Algorithm::ALL {
        let searcher = Searcher::new(&track.open, algorithm, Moves::Straight);
        let mut searcher = searcher.expect("the map is not too large");
        let found = count(&track, |start, goal| {
            searcher.find(start, goal);
            searcher.looked_at()
        });
        console.say(row(algorithm.name(), found, &track, |a, b| searcher.find(a, b)));
    }
}

fn main() {
    gridquest::console::run(play);
}
