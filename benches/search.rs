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

use common::{Course, LESSON, OURS, Runner};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use gridquest::search::{Moves, Terrain};

/// Times each runner on one course. One that the command line leaves out is never set up.
fn race<'a>(
    criterion: &mut Criterion,
    name: &str,
    course: &Course,
    runners: impl IntoIterator<Item = &'a Runner>,
) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(course.queries.len() as u64));
    for runner in runners {
        let mut ready = None;
        group.bench_function(runner.name, |bencher| {
            let search = ready.get_or_insert_with(|| (runner.set_up)(&course.open));
            bencher.iter(|| common::run(search, &course.queries));
        });
    }
    group.finish();
}

fn straight() -> impl Iterator<Item = &'static Runner> {
    OURS.iter().filter(|runner| runner.moves == Moves::Straight)
}

fn maps(criterion: &mut Criterion) {
    let runners = common::runners();
    for course in common::courses(128, 25) {
        let course = course.thinned(25);
        let is_small = course.open.size().cells() <= 128 * 128;
        let lesson = is_small.then_some(&LESSON);
        race(criterion, &course.name, &course, lesson.into_iter().chain(&runners));
    }
}

fn growth(criterion: &mut Criterion) {
    for side in [128, 512, 2048] {
        let course = Course::generated(Terrain::Rooms, side, 4);
        race(criterion, &format!("growth/{side}"), &course, straight());
    }
}

/// A wall from top to bottom, with every start on its left and every goal on its right.
fn no_path(criterion: &mut Criterion) {
    for terrain in [Terrain::Rooms, Terrain::Scattered] {
        let whole = Course::generated(terrain, 128, 100);
        let open = Grid::from_fn(whole.open.size(), |cell| whole.open[cell] && cell.x != 64);
        let is_cut_off = |(start, goal): &(Point, Point)| start.x < 64 && goal.x > 64;
        let queries = whole.queries.into_iter().filter(is_cut_off).collect();
        let course = Course { name: format!("no path/{terrain}"), open, queries };
        race(criterion, &course.name, &course, &common::runners());
    }
}

criterion_group! {
    name = benches;
    config = quick::criterion(800);
    targets = maps, growth, no_path
}
criterion_main!(benches);
