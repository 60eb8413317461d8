//! Your searches beside the library's. Finish lab 27, and then run `cargo bench` in this folder.

#[allow(dead_code)]
#[path = "../examples/chapter27.rs"]
mod chapter27;

use std::hint::black_box;
use std::time::Duration;

use chapter27::*;
use criterion::{Criterion, SamplingMode};

/// Times laps of the track, under a name such as `maze/your Sprinter`.
fn bench<T>(
    criterion: &mut Criterion,
    terrain: Terrain,
    name: &str,
    track: &Track,
    mut search: impl FnMut(Point, Point) -> T,
) {
    let mut group = criterion.benchmark_group(terrain.name());
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for &(start, goal) in &track.queries {
                black_box(search(start, goal));
            }
        });
    });
    group.finish();
}

fn race(criterion: &mut Criterion, terrain: Terrain) {
    let track = new_track(terrain, Size::new(127, 127), 27);
    let map = &track.map;
    let mut sprinter = Sprinter::new(map);
    bench(criterion, terrain, "your find_path", &track, |a, b| find_path(map, a, b));
    bench(criterion, terrain, "your AStar", &track, |a, b| path_by_a_star(map, a, b));
    bench(criterion, terrain, "your Sprinter", &track, |a, b| sprinter.sprint(a, b));

    for algorithm in Algorithm::ALL {
        let searcher = Searcher::new(&track.open, algorithm, Moves::Straight);
        let mut searcher = searcher.expect("the map is not too large");
        bench(criterion, terrain, algorithm.name(), &track, |a, b| searcher.find(a, b));
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for terrain in Terrain::ALL {
        race(&mut criterion, terrain);
    }
    criterion.final_summary();
}
