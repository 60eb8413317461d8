//! What a game asks of a pathfinder, besides long paths on a map that never changes.
//!
//! ```sh
//! GRIDQUEST_MAPS=FOLDER cargo bench --features peers --bench game
//! ```

mod common;

use std::hint::black_box;
use std::mem;

use common::table::Table;
use common::{Workload, peers, take_turns};
use gridquest::coordinates::Point;
use gridquest::search::{self, Algorithm, Moves, Searcher, Terrain};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

const BOTH_MOVES: [Moves; 2] = [Moves::Straight, Moves::Diagonal];

/// Maps on which some walls become dear ground. On a generated map, all of them cost 5.
const COSTS: [(&str, &[(char, u8)]); 5] = [
    ("arena", &[('T', 2)]),
    ("den520d", &[('T', 4)]),
    ("brc202d", &[('T', 3)]),
    ("Aftershock", &[('T', 3), ('@', 20)]),
    ("random512-10-0", &[('@', 5)]),
];

/// The first 20 moves of each query's path, as a query of their own.
fn short_queries(workload: &Workload, moves: Moves) -> Vec<(Point, Point)> {
    let mut searcher = Searcher::new(&workload.open, Algorithm::Fast, moves).unwrap();
    let shorten = |&(start, goal): &(Point, Point)| {
        Some((start, *searcher.find(start, goal)?.cells()?.get(20)?))
    };
    workload.queries.iter().filter_map(shorten).collect()
}

fn short_query(workload: &Workload, moves: Moves) -> f64 {
    let (open, queries) = (&workload.open, short_queries(workload, moves));
    let mut theirs = peers::astar_with(open, moves);
    let ours = |&(start, goal): &_| black_box(search::find(open, start, goal, moves));
    let [theirs, ours] = take_turns([&mut || _ = common::run(&mut theirs, &queries), &mut || {
        queries.iter().map(ours).for_each(drop)
    }]);
    theirs / ours
}

/// Before each of 200 queries, a cell picked at random turns from wall to open ground, or the other
/// way. The changes add up.
fn change(workload: &Workload, moves: Moves) -> f64 {
    let new = |open: &_| Searcher::new(open, Algorithm::Fast, moves).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(27);
    let cells: Vec<Point> = workload.open.size().points().collect();
    let pick = |_| (*cells.choose(&mut rng).unwrap(), *workload.queries.choose(&mut rng).unwrap());
    let steps: Vec<_> = (0..200).map(pick).collect();
    let lap = |starts_anew: bool| {
        let (mut open, mut searcher) = (workload.open.clone(), new(&workload.open));
        for &(cell, (start, goal)) in &steps {
            open[cell] = !open[cell];
            if starts_anew {
                searcher = new(&open);
            } else {
                searcher.set_open(cell, open[cell]);
            }
            black_box(searcher.find(start, goal));
        }
    };
    let [anew, changed] = take_turns([&mut || lap(true), &mut || lap(false)]);
    anew / changed
}

/// Microseconds a query of `fast`: on the map as it is, and while a wall moves. Before each query,
/// an open cell picked at random is closed, and the one before is opened again.
fn moving_wall(workload: &Workload, moves: Moves) -> [f64; 2] {
    let (open, mut rng) = (&workload.open, Xoshiro256PlusPlus::seed_from_u64(27));
    let cells: Vec<Point> = open.size().points().filter(|&cell| open[cell]).collect();
    let queries = workload.queries.iter().cycle().take(2000);
    let steps: Vec<_> = queries.map(|&query| (*cells.choose(&mut rng).unwrap(), query)).collect();
    let mut fixed = Searcher::new(open, Algorithm::Fast, moves).unwrap();
    let (mut changing, mut last) = (fixed.clone(), cells[0]);
    let mut without_changes =
        || steps.iter().for_each(|&(_, (start, goal))| drop(black_box(fixed.find(start, goal))));
    let mut with_changes = || {
        for &(cell, (start, goal)) in &steps {
            changing.set_open(cell, false);
            changing.set_open(mem::replace(&mut last, cell), true);
            black_box(changing.find(start, goal));
        }
    };
    take_turns([&mut without_changes, &mut with_changes]).map(|lap| lap * 1e6 / steps.len() as f64)
}

fn distances(workload: &Workload, moves: Moves) -> f64 {
    let goal = workload.queries[workload.queries.len() - 1].1;
    let searcher = Searcher::new(&workload.open, Algorithm::Fast, moves).unwrap();
    let theirs = peers::dijkstra_all_with(&workload.open, moves);
    let [theirs, ours] = take_turns([&mut || theirs(goal), &mut || {
        black_box(searcher.distances(&[goal]));
    }]);
    theirs / ours
}

fn with_costs(workload: &Workload, dear: &[(char, u8)]) -> [f64; 2] {
    let (costs, queries) = (workload.costs(dear), &workload.queries);
    let mut theirs = peers::astar_with_costs(&costs);
    let [mut fast, mut prepared] = [Algorithm::Fast, Algorithm::Prepared]
        .map(|algorithm| Searcher::with_costs(&costs, algorithm, Moves::Straight).unwrap());
    let lap = |searcher: &mut Searcher| {
        queries.iter().for_each(|&(start, goal)| drop(black_box(searcher.find(start, goal))));
    };
    let [theirs, fast, prepared] = take_turns([
        &mut || _ = common::run(&mut theirs, queries),
        &mut || lap(&mut fast),
        &mut || lap(&mut prepared),
    ]);
    [theirs / fast, theirs / prepared]
}

fn main() {
    let workloads = common::workloads(512, 200);
    let headings = [
        "20 moves",
        "20 moves/diagonal",
        "a change",
        "a change/diagonal",
        "distances",
        "distances/diagonal",
    ];
    let mut table = Table::new("Times as fast: a short query, a change, a distance map", &headings);
    for workload in &workloads {
        eprintln!("Timing {}", workload.name);
        let ratios = [short_query, change, distances]
            .map(|ratio| BOTH_MOVES.map(|moves| ratio(workload, moves)));
        table.add(&workload.name, ratios.as_flattened());
    }
    table.add_geometric_mean();
    println!("{table}");

    let mut table = Table::new("Times as fast: a short query, by the map's side", &headings[..2]);
    for side in [32, 256, 4096] {
        let workload =
            Workload::generated(Terrain::Scattered, side, if side > 256 { 40 } else { 200 });
        table.add(&side.to_string(), &BOTH_MOVES.map(|moves| short_query(&workload, moves)));
    }
    println!("{table}");

    let headings = ["no change", "moving wall", "no change/diagonal", "moving wall/diagonal"];
    let mut table = Table::new("Microseconds a query of fast, while a wall moves", &headings);
    for workload in &workloads {
        table.add(
            &workload.name,
            BOTH_MOVES.map(|moves| moving_wall(workload, moves)).as_flattened(),
        );
    }
    table.add_geometric_mean();
    println!("{table}");

    let mut table = Table::new("Times as fast: with costs", &["fast", "prepared"]);
    for workload in &workloads {
        let named = COSTS.iter().find(|(name, _)| *name == workload.name);
        if named.is_some() || workload.file.is_none() {
            table.add(&workload.name, &with_costs(workload, named.map_or(&[], |case| case.1)));
        }
    }
    table.add_geometric_mean();
    println!("{table}");
}
