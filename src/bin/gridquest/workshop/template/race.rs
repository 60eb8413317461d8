//! Your searches beside the library's. Finish lab 27, and then run `cargo bench` in this folder.

#[allow(dead_code)]
#[path = "../examples/chapter27.rs"]
mod chapter27;

use std::time::Duration;

use chapter27::*;
use criterion::{Criterion, SamplingMode};

/// Checks a search's answers, and then times its laps, under a name such as `maze/your Sprinter`.
fn bench<P: IntoCells>(
    criterion: &mut Criterion,
    terrain: Terrain,
    name: &str,
    race: &Race,
    mut search: impl FnMut(Point, Point) -> Option<P>,
) {
    if let Err(wrong) = race.run(&mut search) {
        println!("{terrain}/{name} is wrong: {wrong}");
        return;
    }
    let mut group = criterion.benchmark_group(terrain.name());
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function(name, |bencher| bencher.iter(|| race.lap(&mut search)));
    group.finish();
}

fn bench_all(criterion: &mut Criterion, terrain: Terrain) {
    let track = new_track(terrain, Size::new(127, 127), 27);
    let race = Race::new(&track.open, Moves::Straight, &track.queries);
    let race = race.expect("the map is not too large");

    // To enter another search of your own, add a line here.
    let map = &track.map;
    let mut sprinter = Sprinter::new(map);
    bench(criterion, terrain, "your find_path", &race, |a, b| find_path(map, a, b));
    bench(criterion, terrain, "your AStar", &race, |a, b| path_by_a_star(map, a, b));
    bench(criterion, terrain, "your Sprinter", &race, |a, b| sprinter.sprint(a, b));

    for algorithm in Algorithm::ALL {
        let searcher = Searcher::new(&track.open, algorithm, Moves::Straight);
        let mut searcher = searcher.expect("the map is not too large");
        bench(criterion, terrain, algorithm.name(), &race, |a, b| searcher.find(a, b));
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for terrain in Terrain::ALL {
        bench_all(&mut criterion, terrain);
    }
    criterion.final_summary();
}
