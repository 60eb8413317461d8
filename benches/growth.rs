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
/// The runners that study the map. The others only copy it and ask for memory.
const PREPARERS: [usize; 3] = [2, 3, 5];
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
    let mut set_ups = Table::new(
        "Times as long to set up, for 16 times the cells",
        &PREPARERS.map(|runner| HEADINGS[runner]),
    );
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
        let growth =
            |runner: usize, time: fn(&Cost) -> f64| time(&large[runner]) / time(&small[runner]);
        queries.add(
            terrain.name(),
            &[0, 1, 2, 3, 4, 5].map(|runner| growth(runner, |cost| cost.query)),
        );
        set_ups.add(terrain.name(), &PREPARERS.map(|runner| growth(runner, |cost| cost.set_up)));
    }
    println!("{memory}\n{queries}\n{set_ups}");
}
