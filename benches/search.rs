//! The pathfinders under criterion.
//!
//! ```sh
//! cargo bench --bench search                         # generated maps
//! cargo bench --bench search -- maze                 # only the lines with "maze" in their names
//! cargo bench --bench search --features peers        # other crates too
//! GRIDQUEST_MAPS=FOLDER cargo bench --bench search   # a folder of Moving AI files
//! ```
//!
//! A time is for a whole list of queries. The throughput under it is in queries a second.

mod common;
#[path = "common/quick.rs"]
mod quick;

use common::{Candidate, LESSON, OURS, Workload};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use gridquest::search::{Moves, Terrain};

/// Times each candidate on one workload. One that the command line leaves out is never set up.
fn compare<'a>(
    criterion: &mut Criterion,
    name: &str,
    workload: &Workload,
    candidates: impl IntoIterator<Item = &'a Candidate>,
) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(workload.queries.len() as u64));
    for candidate in candidates {
        let mut cached = None;
        group.bench_function(candidate.name, |bencher| {
            let search = cached.get_or_insert_with(|| (candidate.set_up)(&workload.open));
            bencher.iter(|| common::run(search, &workload.queries));
        });
    }
    group.finish();
}

fn straight() -> impl Iterator<Item = &'static Candidate> {
    OURS.iter().filter(|candidate| candidate.moves == Moves::Straight)
}

fn maps(criterion: &mut Criterion) {
    let candidates = common::candidates();
    for workload in common::workloads(128, 25) {
        let workload = workload.sampled(25);
        let is_small = workload.open.size().cells() <= 128 * 128;
        let lesson = is_small.then_some(&LESSON);
        compare(criterion, &workload.name, &workload, lesson.into_iter().chain(&candidates));
    }
}

fn growth(criterion: &mut Criterion) {
    for side in [128, 512, 2048] {
        let workload = Workload::generated(Terrain::Rooms, side, 4);
        compare(criterion, &format!("growth/{side}"), &workload, straight());
    }
}

/// A wall from top to bottom, with every start on its left and every goal on its right.
fn no_path(criterion: &mut Criterion) {
    for terrain in [Terrain::Rooms, Terrain::Scattered] {
        let whole = Workload::generated(terrain, 128, 100);
        let open = Grid::from_fn(whole.open.size(), |cell| whole.open[cell] && cell.x != 64);
        let crosses_wall = |(start, goal): &(Point, Point)| start.x < 64 && goal.x > 64;
        let queries = whole.queries.iter().copied().filter(crosses_wall).collect();
        let workload = Workload { name: format!("no path/{terrain}"), open, queries, ..whole };
        compare(criterion, &workload.name, &workload, &common::candidates());
    }
}

criterion_group! {
    name = benches;
    config = quick::criterion(800);
    targets = maps, growth, no_path
}
criterion_main!(benches);
