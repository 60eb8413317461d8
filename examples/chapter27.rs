//! Chapter 27: Benchmarking the pathfinder

#[allow(dead_code)]
#[path = "chapter26.rs"]
mod chapter26;
pub use chapter26::*;

use std::hint::black_box;
use std::time::{Duration, Instant};

pub use gridquest::search::{Algorithm, Moves, Searcher, Terrain, random_queries};
use rand::SeedableRng;

/// A map, and the pairs of a start and a goal that every search must run.
pub struct Track {
    pub map: Map,
    pub open: Grid<bool>,
    pub queries: Vec<(Point, Point)>,
}

pub fn new_track(terrain: Terrain, size: Size, seed: u64) -> Track {
    let mut rng = GameRng::seed_from_u64(seed);
    let open = terrain.generate(size, &mut rng);
    let map = Grid::from_fn(size, |cell| if open[cell] { 'G' } else { 'B' });
    Track { map, queries: random_queries(&open, 20, &mut rng), open }
}

/// How many cells a search finds, on average.
fn count(track: &Track, mut search: impl FnMut(Point, Point) -> usize) -> usize {
    let total: usize = track.queries.iter().map(|&(start, goal)| search(start, goal)).sum();
    total / track.queries.len()
}

/// How many cells have a parent.
pub fn cells_found(parents: &Parents) -> usize {
    // Lab (1 point): count the cells that are not None.
    parents.size().points().filter(|&cell| parents[cell].is_some()).count()
}

/// The middle one by length, or the longer of the middle two. There is at least one.
pub fn median(mut laps: Vec<Duration>) -> Duration {
    // Lab (2 points): sort the laps, and take the one in the middle.
    laps.sort();
    laps[laps.len() / 2]
}

/// How long a search takes for one query, in the median of five laps of the track.
fn time<T>(track: &Track, mut search: impl FnMut(Point, Point) -> T) -> Duration {
    let mut laps = Vec::new();
    for _ in 0..5 {
        let clock = Instant::now();
        for &(start, goal) in &track.queries {
            black_box(search(start, goal));
        }
        laps.push(clock.elapsed());
    }
    median(laps) / track.queries.len() as u32
}

/// A breadth-first search in which a cell is one number, and whose lists are made once.
pub struct Sprinter {
    /// The length of a row, with the wall at each end.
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
        Sprinter { stride, parents: vec![None; open.len()], open, queue: Vec::new() }
    }

    /// Undoes the last search.
    pub fn wipe(&mut self) {
        // Lab (2 points): take the parent from each cell in the queue, and then empty the queue.
        for &cell in &self.queue {
            self.parents[cell] = None;
        }
        self.queue.clear();
    }

    /// Searches from an open cell until the goal has a parent, or no cell is waiting.
    pub fn spread(&mut self, start: usize, goal: usize) {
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
        let [first, mut cell] = [start, goal].map(|at| (at.y + 1) * self.stride + at.x + 1);
        self.wipe();
        self.spread(first, cell);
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
    while search.visit().is_some_and(|cell| cell != goal) {}
    cells_found(&search.parents)
}

/// One line of the results. A web page has no clock, so there the search is not timed.
fn row<T>(track: &Track, found: usize, search: impl FnMut(Point, Point) -> T) -> String {
    if cfg!(target_arch = "wasm32") {
        return format!("{found:>5} found");
    }
    let warning = if cfg!(debug_assertions) { " without --release" } else { "" };
    format!("{found:>5} found in {:>8.1?}{warning}", time(track, search))
}

pub fn play(console: &mut Console) {
    let number = console.ask_number("Which track: 1 open, 2 rooms, 3 maze or 4 scattered?", 2);
    let Some(&terrain) = Terrain::ALL.get(number.max(1) - 1) else {
        return console.say("There are only four tracks.");
    };
    let track = new_track(terrain, Size::new(63, 31), console.seed());
    let (map, mut sprinter) = (&track.map, Sprinter::new(&track.map));
    let (squirrel, nut) = track.queries[0];
    console.say(Quest { map: map.clone(), squirrel, nut, fuel: 0 }.chart(&[]));

    let all = count(&track, |start, _| cells_found(&find_parents(map, start)));
    let guided = count(&track, |start, goal| found_by_a_star(map, start, goal));
    console.say(format!("That is one of 20 queries. On average, find_path finds {all} cells."));
    let bet = console.ask_number("How many does your A* find?", all / 2);
    let verdict = if bet.abs_diff(guided) <= guided / 4 { "You win" } else { "You lose" };
    console.say(format!("{verdict} the bet: it finds {guided}. Here is the whole field.\n"));

    let sprinted = count(&track, |start, goal| {
        sprinter.sprint(start, goal);
        sprinter.queue.len()
    });
    console.say(format!("your find_path {}", row(&track, all, |a, b| find_path(map, a, b))));
    let a_star = row(&track, guided, |a, b| path_by_a_star(map, a, b));
    console.say(format!("your A*        {a_star}"));
    console.say(format!("your Sprinter  {}", row(&track, sprinted, |a, b| sprinter.sprint(a, b))));
    for algorithm in Algorithm::ALL {
        let mut ours = Searcher::new(&track.open, algorithm, Moves::Straight).expect("it is small");
        let found = count(&track, |start, goal| {
            ours.find(start, goal);
            ours.looked_at()
        });
        console.say(format!("{algorithm:15}{}", row(&track, found, |a, b| ours.find(a, b))));
    }
}

fn main() {
    gridquest::console::run(play);
}
