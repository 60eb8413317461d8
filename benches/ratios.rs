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
use common::{Candidate, SearchFn, Workload, timed};
use gridquest::search::Moves;

const ROUNDS: usize = 5;
/// A quick search repeats its queries, until it has run for about this many seconds.
const MIN_SECONDS: f64 = 0.25;

/// The peers that need no preprocessing, beyond a pass or two over the map.
const NO_PREPROCESSING: [&str; 4] = [
    "pathfinding::bfs",
    "pathfinding::bfs_bidirectional",
    "pathfinding::astar",
    "grid_pathfinding",
];

/// Seconds, by the name of the search.
type Times = HashMap<&'static str, f64>;

struct Timings {
    map: String,
    query: Times,
    set_up: Times,
}

/// A search, and the seconds that it takes to set up. One pause would swamp a quick set-up, so its
/// time is the median of three. All three are kept meanwhile, so that none reuses another's memory.
fn set_up<'a>(candidate: &Candidate, workload: &'a Workload) -> (SearchFn<'a>, f64) {
    let once = || timed(|| (candidate.set_up)(&workload.open));
    let mut tries = vec![once()];
    if tries[0].1 < 0.05 {
        tries.extend([once(), once()]);
    }
    tries.sort_by(|a, b| a.1.total_cmp(&b.1));
    tries.swap_remove(tries.len() / 2)
}

impl Timings {
    fn measure(workload: &Workload, candidates: &[Candidate]) -> Timings {
        eprintln!("Timing {}", workload.name);
        let mut timings =
            Timings { map: workload.name.clone(), query: Times::new(), set_up: Times::new() };
        // Every batch has queries from all over the list, which is often sorted by length.
        let batch = |round| workload.queries.iter().copied().skip(round).step_by(ROUNDS).collect();
        let batches: Vec<Vec<_>> = (0..ROUNDS).map(batch).collect();

        let mut entries = Vec::new();
        for candidate in candidates {
            let (mut search, set_up) = set_up(candidate, workload);
            timings.set_up.insert(candidate.name, set_up);
            let (_, warm_up) = timed(|| common::run(&mut search, &batches[0]));
            let iterations =
                (MIN_SECONDS / (warm_up * ROUNDS as f64)).clamp(1.0, 10_000.0) as usize;
            entries.push((candidate, search, iterations, 0));
        }
        for round in 0..ROUNDS {
            for (candidate, search, iterations, moves) in &mut entries {
                let this_round = batches.iter().cycle().skip(round * *iterations).take(*iterations);
                let (sum, time) =
                    timed(|| this_round.map(|batch| common::run(search, batch)).sum::<usize>());
                *moves += sum;
                let queries = *iterations * workload.queries.len();
                *timings.query.entry(candidate.name).or_default() += time / queries as f64;
            }
        }

        let mut totals: HashMap<Moves, usize> = HashMap::new();
        for (candidate, _, iterations, moves) in entries {
            let agreed = *totals.entry(candidate.moves).or_insert(moves / iterations);
            if moves != agreed * iterations {
                println!(
                    "On {}, {} makes {} moves and not {agreed}.",
                    timings.map,
                    candidate.name,
                    moves / iterations
                );
            }
        }
        timings
    }

    fn best_peer(&self) -> f64 {
        NO_PREPROCESSING.iter().map(|name| self.query[name]).fold(f64::INFINITY, f64::min)
    }

    fn straight_ratios(&self) -> [f64; 6] {
        let time = |name| self.query[name];
        [
            time("pathfinding::bfs") / time("bfs"),
            time("pathfinding::astar") / time("astar"),
            self.best_peer() / time("fast"),
            self.best_peer() / time("prepared"),
            time("fast_paths") / time("prepared"),
            time("fast") / time("prepared"),
        ]
    }

    /// How many times as fast as their A* each of ours is, with the same moves.
    fn beside_astar(&self, name: &str) -> f64 {
        self.their_astar(name) / self.query[name]
    }

    fn their_astar(&self, like: &str) -> f64 {
        self.query[if like.ends_with("diagonal") {
            "pathfinding::astar diagonal"
        } else {
            "pathfinding::astar"
        }]
    }
}

/// Prints a row for each map, and then their geometric mean.
fn print<const N: usize>(
    results: &[Timings],
    title: &str,
    headings: [&str; N],
    row: impl Fn(&Timings) -> [f64; N],
) {
    let mut table = Table::new(title, &headings);
    for timings in results {
        table.add(&timings.map, &row(timings));
    }
    table.add_geometric_mean();
    println!("{table}");
}

fn main() {
    let candidates = common::candidates();
    let workloads = common::workloads(512, 200).into_iter().map(|workload| workload.sampled(500));
    let results: Vec<Timings> =
        workloads.map(|workload| Timings::measure(&workload, &candidates)).collect();

    let headings = [
        "bfs/their bfs",
        "astar/their astar",
        "fast/best peer",
        "prepared/best peer",
        "prepared/fast_paths",
        "prepared/our fast",
    ];
    print(&results, "Times as fast as a peer: straight moves", headings, Timings::straight_ratios);

    let names = ["astar", "fast", "prepared", "find"];
    let diagonal = ["astar diagonal", "fast diagonal", "prepared diagonal", "find diagonal"];
    let ratios = |timings: &Timings| diagonal.map(|name| timings.beside_astar(name));
    print(&results, "Times as fast as their astar: diagonal moves", names, ratios);

    let straight = ["bfs", "astar", "fast", "prepared", "find"];
    let micros = |timings: &Timings| straight.map(|name| timings.query[name] * 1e6);
    print(&results, "Microseconds a query: gridquest, straight moves", straight, micros);
    let micros = |timings: &Timings| diagonal.map(|name| timings.query[name] * 1e6);
    print(&results, "Microseconds a query: gridquest, diagonal moves", names, micros);

    let [bfs, bidirectional, astar, jumps] = NO_PREPROCESSING;
    let names = [bfs, bidirectional, astar, jumps, "fast_paths", "pathfinding::astar diagonal"];
    let headings = [
        "bfs",
        "bfs_bi-/directional",
        "astar",
        "grid_/pathfinding",
        "fast_paths",
        "astar/diagonal",
    ];
    let micros = |timings: &Timings| names.map(|name| timings.query[name] * 1e6);
    print(&results, "Microseconds a query: peers", headings, micros);

    let ours = ["fast", "prepared", "fast diagonal", "prepared diagonal"];
    let names = [ours[0], ours[1], ours[2], ours[3], "grid_pathfinding", "fast_paths"];
    let headings = [
        "fast",
        "prepared",
        "fast/diagonal",
        "prepared/diagonal",
        "grid_/pathfinding",
        "fast_paths",
    ];
    let millis = |timings: &Timings| names.map(|name| timings.set_up[name] * 1e3);
    print(&results, "Milliseconds to set up", headings, millis);

    let queries =
        |timings: &Timings| ours.map(|name| timings.set_up[name] / timings.their_astar(name));
    let [headings @ .., _, _] = headings;
    print(&results, "Set-up, in queries of their astar", headings, queries);
}
