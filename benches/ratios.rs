//! How the library's searches compare with other crates', on each map and over all of them.
//!
//! ```sh
//! GRIDQUEST_MAPS=FOLDER cargo bench --features peers --bench ratios
//! ```
//!
//! The searches take turns, and the clock is the thread's own processor time, so whatever else the
//! machine does touches them all alike. Each goes through all of a map's queries before it meets
//! one again, and makes every path in full.

mod common;

use std::collections::HashMap;

use common::table::Table;
use common::{Course, Runner, seconds};
use gridquest::search::Moves;

const TURNS: usize = 5;
/// A quick search runs lap after lap, until it has run for about this many seconds.
const LEAST: f64 = 0.25;

/// The peers that need no preparation, beyond a pass or two over the map.
const UNPREPARED: [&str; 4] = [
    "pathfinding::bfs",
    "pathfinding::bfs_bidirectional",
    "pathfinding::astar",
    "grid_pathfinding",
];

/// Seconds, by the name of the search.
type Times = HashMap<&'static str, f64>;

struct Race {
    map: String,
    query: Times,
    set_up: Times,
}

impl Race {
    fn run(course: &Course, runners: &[Runner]) -> Race {
        eprintln!("Racing on {}", course.name);
        let mut race = Race { map: course.name.clone(), query: Times::new(), set_up: Times::new() };
        // Every share has queries from all over the list, which is often sorted by length.
        let share = |turn| course.queries.iter().copied().skip(turn).step_by(TURNS).collect();
        let shares: Vec<Vec<_>> = (0..TURNS).map(share).collect();

        let mut lanes = Vec::new();
        for runner in runners {
            let (mut search, set_up) = seconds(|| (runner.set_up)(&course.open));
            race.set_up.insert(runner.name, set_up);
            let (_, warm_up) = seconds(|| common::run(&mut search, &shares[0]));
            let laps = (LEAST / (warm_up * TURNS as f64)).clamp(1.0, 10_000.0) as usize;
            lanes.push((runner, search, laps, 0));
        }
        for turn in 0..TURNS {
            for (runner, search, laps, moves) in &mut lanes {
                let mine = shares.iter().cycle().skip(turn * *laps).take(*laps);
                let (sum, time) =
                    seconds(|| mine.map(|share| common::run(search, share)).sum::<usize>());
                *moves += sum;
                let queries = *laps * course.queries.len();
                *race.query.entry(runner.name).or_default() += time / queries as f64;
            }
        }

        let mut totals: HashMap<Moves, usize> = HashMap::new();
        for (runner, _, laps, moves) in lanes {
            let agreed = *totals.entry(runner.moves).or_insert(moves / laps);
            if moves != agreed * laps {
                println!(
                    "On {}, {} makes {} moves and not {agreed}.",
                    race.map,
                    runner.name,
                    moves / laps
                );
            }
        }
        race
    }

    fn best_peer(&self) -> f64 {
        UNPREPARED.iter().map(|name| self.query[name]).fold(f64::INFINITY, f64::min)
    }

    fn ratios(&self) -> [f64; 6] {
        let time = |name| self.query[name];
        [
            time("pathfinding::bfs") / time("bfs"),
            time("pathfinding::astar") / time("astar"),
            self.best_peer() / time("fast"),
            self.best_peer() / time("prepared"),
            time("fast_paths") / time("prepared"),
            time("pathfinding::astar diagonal") / time("fast diagonal"),
        ]
    }
}

/// Prints a row for each map, and then their geometric mean.
fn print<const N: usize>(
    races: &[Race],
    title: &str,
    headings: [&str; N],
    row: impl Fn(&Race) -> [f64; N],
) {
    let mut table = Table::new(title, &headings);
    for race in races {
        table.add(&race.map, &row(race));
    }
    table.add_geometric_mean();
    println!("{table}");
}

fn main() {
    let runners = common::runners();
    let courses = common::courses(512, 200).into_iter().map(|course| course.thinned(500));
    let races: Vec<Race> = courses.map(|course| Race::run(&course, &runners)).collect();

    let headings = [
        "bfs/their bfs",
        "astar/their astar",
        "fast/best peer",
        "prepared/best peer",
        "prepared/fast_paths",
        "diagonal/their astar",
    ];
    print(&races, "Times as fast as a peer", headings, Race::ratios);

    let names = ["bfs", "astar", "fast", "prepared", "astar diagonal", "fast diagonal"];
    let headings = ["bfs", "astar", "fast", "prepared", "astar/diagonal", "fast/diagonal"];
    let micros = |race: &Race| names.map(|name| race.query[name] * 1e6);
    print(&races, "Microseconds a query: gridquest", headings, micros);

    let [bfs, both_ways, astar, jumps] = UNPREPARED;
    let names = [bfs, both_ways, astar, jumps, "fast_paths", "pathfinding::astar diagonal"];
    let headings = [
        "bfs",
        "bfs_bi-/directional",
        "astar",
        "grid_/pathfinding",
        "fast_paths",
        "astar/diagonal",
    ];
    let micros = |race: &Race| names.map(|name| race.query[name] * 1e6);
    print(&races, "Microseconds a query: peers", headings, micros);

    let names = ["fast", "prepared", "fast diagonal", "grid_pathfinding", "fast_paths"];
    let headings = ["fast", "prepared", "fast/diagonal", "grid_/pathfinding", "fast_paths"];
    let millis = |race: &Race| names.map(|name| race.set_up[name] * 1e3);
    print(&races, "Milliseconds to set up", headings, millis);
}
