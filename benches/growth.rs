//! How much memory the searches take, and how that and their time grow with the map.
//!
//! ```sh
//! cargo bench --bench growth
//! ```
//!
//! Counting memory slows every allocation, which is why the peers are timed in another program.

mod common;

use common::table::Table;
use common::{Candidate, OURS, Workload, timed};
use gridquest::coordinates::Size;
use gridquest::grid::Grid;
use gridquest::search::{MAX_SIDE, Terrain, random_queries};
use peak_alloc::PeakAlloc;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const HEADINGS: [&str; 7] =
    ["bfs", "astar", "fast", "prepared", "astar/diagonal", "fast/diagonal", "prepared/diagonal"];
/// The candidates that preprocess the map. The others only copy it and ask for memory.
const PREPROCESSING: [usize; 4] = [2, 3, 5, 6];
const QUERIES: usize = 40;

/// What one search costs on one map.
struct Cost {
    /// The most that was in use at any moment of the set-up or the queries.
    bytes_per_cell: f64,
    set_up: f64,
    query: f64,
}

fn measure(candidate: &Candidate, workload: &Workload) -> Cost {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let (mut search, set_up) = timed(|| (candidate.set_up)(&workload.open));
    common::run(&mut search, &workload.queries[..1]);
    let (_, query) = timed(|| common::run(&mut search, &workload.queries));
    let bytes_per_cell =
        (MEMORY.peak_usage() - before) as f64 / workload.open.size().cells() as f64;
    Cost { bytes_per_cell, set_up, query }
}

fn crowded() -> Workload {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(27);
    let open = Grid::from_fn(Size::new(MAX_SIDE, MAX_SIDE), |_| rng.random_ratio(3, 4));
    let queries = random_queries(&open, QUERIES, &mut rng);
    Workload { name: String::new(), file: None, open, queries }
}

fn main() {
    let mut memory = Table::new("Bytes a cell, at the peak", &HEADINGS);
    let mut queries = Table::new("Times as long a query, for 16 times the cells", &HEADINGS);
    let mut set_ups = Table::new(
        "Times as long to set up, for 16 times the cells",
        &PREPROCESSING.map(|candidate| HEADINGS[candidate]),
    );
    let costs = |workload: &Workload| OURS.map(|candidate| measure(&candidate, workload));

    for workload in common::workloads_from_env().unwrap_or_default() {
        let workload = workload.sampled(QUERIES);
        memory.add(&workload.name, &costs(&workload).map(|cost| cost.bytes_per_cell));
    }
    for terrain in Terrain::ALL {
        eprintln!("Growing {terrain}");
        let [small, large] = [512, 2048].map(|side| {
            let costs = costs(&Workload::generated(terrain, side, QUERIES));
            memory.add(
                &format!("{terrain} {side}"),
                &costs.each_ref().map(|cost| cost.bytes_per_cell),
            );
            costs
        });
        let growth = |candidate: usize, time: fn(&Cost) -> f64| {
            time(&large[candidate]) / time(&small[candidate])
        };
        queries.add(
            terrain.name(),
            &[0, 1, 2, 3, 4, 5, 6].map(|candidate| growth(candidate, |cost| cost.query)),
        );
        set_ups.add(
            terrain.name(),
            &PREPROCESSING.map(|candidate| growth(candidate, |cost| cost.set_up)),
        );
    }

    let mut largest = Table::new("The largest map, with a quarter of its cells walls", &HEADINGS);
    let costs = costs(&crowded());
    largest.add("bytes a cell", &costs.each_ref().map(|cost| cost.bytes_per_cell));
    largest.add("ms to set up", &costs.each_ref().map(|cost| cost.set_up * 1e3));
    largest.add("ms a query", &costs.each_ref().map(|cost| cost.query * 1e3 / QUERIES as f64));
    println!("{memory}\n{queries}\n{set_ups}\n{largest}");
}
