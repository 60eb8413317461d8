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
use gridquest::search::Terrain;
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const HEADINGS: [&str; 6] = ["bfs", "astar", "fast", "prepared", "astar/diagonal", "fast/diagonal"];
/// The candidates that preprocess the map. The others only copy it and ask for memory.
const PREPROCESSING: [usize; 3] = [2, 3, 5];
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
            &[0, 1, 2, 3, 4, 5].map(|candidate| growth(candidate, |cost| cost.query)),
        );
        set_ups.add(
            terrain.name(),
            &PREPROCESSING.map(|candidate| growth(candidate, |cost| cost.set_up)),
        );
    }
    println!("{memory}\n{queries}\n{set_ups}");
}
