//! What a game asks of a pathfinder, besides long paths on a map that never changes.
//!
//! ```sh
//! GRIDQUEST_MAPS=FOLDER cargo bench --features peers --bench game
//! ```

mod common;

use std::hint::black_box;

use common::table::Table;
use common::{Workload, peers, take_turns};
use gridquest::coordinates::Point;
use gridquest::search::{self, Algorithm, Moves, Searcher, Terrain};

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

/// Before each query, another query's start becomes a wall, or stops being one.
fn change(workload: &Workload, moves: Moves) -> f64 {
    let queries = &workload.queries[..];
    let steps = || queries.iter().zip(queries.iter().rev()).step_by(queries.len().div_ceil(50));
    let new = |open: &_| Searcher::new(open, Algorithm::Fast, moves).unwrap();
    let (mut open, mut searcher) = (workload.open.clone(), new(&workload.open));
    let [anew, changed] = take_turns([
        &mut || {
            for (&(start, goal), &(cell, _)) in steps() {
                for is_open in [false, true] {
                    open[cell] = is_open;
                    black_box(new(&open).find(start, goal));
                }
            }
        },
        &mut || {
            for (&(start, goal), &(cell, _)) in steps() {
                for is_open in [false, true] {
                    searcher.set_open(cell, is_open);
                    black_box(searcher.find(start, goal));
                }
            }
        },
    ]);
    anew / changed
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
