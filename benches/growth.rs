//! How much memory the searches take, and how that and their time grow with the map.
//!
//! ```sh
//! cargo bench --bench growth
//! ```
//!
//! Counting memory slows every allocation, which is why the peers are raced in another program.

mod common;

use common::table::Table;
use common::{Course, OURS, Runner, seconds};
use gridquest::search::Terrain;
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const HEADINGS: [&str; 6] = ["bfs", "astar", "fast", "prepared", "astar/diagonal", "fast/diagonal"];
const QUERIES: usize = 40;

/// What one search costs on one map.
struct Cost {
    /// The most that was in use at any moment of the set-up or the queries.
    bytes_a_cell: f64,
    set_up: f64,
    query: f64,
}

fn measure(runner: &Runner, course: &Course) -> Cost {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let (mut search, set_up) = seconds(|| (runner.set_up)(&course.open));
    common::run(&mut search, &course.queries[..1]);
    let (_, query) = seconds(|| common::run(&mut search, &course.queries));
    let bytes_a_cell = (MEMORY.peak_usage() - before) as f64 / course.open.size().cells() as f64;
    Cost { bytes_a_cell, set_up, query }
}

fn main() {
    let mut memory = Table::new("Bytes a cell, at the peak", &HEADINGS);
    let mut queries = Table::new("Times as long a query, for 16 times the cells", &HEADINGS);
    let mut set_ups = Table::new("Times as long to set up, for 16 times the cells", &HEADINGS);
    let costs = |course: &Course| OURS.map(|runner| measure(&runner, course));

    for course in common::named_courses().unwrap_or_default() {
        let course = course.thinned(QUERIES);
        memory.add(&course.name, &costs(&course).map(|cost| cost.bytes_a_cell));
    }
    for terrain in Terrain::ALL {
        eprintln!("Growing {terrain}");
        let [small, large] = [512, 2048].map(|side| {
            let costs = costs(&Course::generated(terrain, side, QUERIES));
            memory
                .add(&format!("{terrain} {side}"), &costs.each_ref().map(|cost| cost.bytes_a_cell));
            costs
        });
        let growth = |time: fn(&Cost) -> f64| -> Vec<f64> {
            small.iter().zip(&large).map(|(small, large)| time(large) / time(small)).collect()
        };
        queries.add(terrain.name(), &growth(|cost| cost.query));
        set_ups.add(terrain.name(), &growth(|cost| cost.set_up));
    }
    println!("{memory}\n{queries}\n{set_ups}");
}
