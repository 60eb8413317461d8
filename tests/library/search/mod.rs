//! Every fast search, held to a plain Dijkstra and to the mistakes that pathfinders make.

mod engines;
mod limits;
mod mistakes;
mod properties;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::{Direction, Path};
use gridquest::search::{Algorithm, Moves, Searcher, random_queries};
use rand::{Rng, RngExt};

const BOTH_MOVES: [Moves; 2] = [Moves::Straight, Moves::Diagonal];

/// A map written as rows with `/` between them. `#` is a wall, a digit is a cost, and `.` is 1.
fn map(rows: &str) -> Grid<u8> {
    let cost = |mark: char| mark.to_digit(10).map_or(u8::from(mark != '#'), |digit| digit as u8);
    Grid::from_rows(rows.split('/').map(|row| row.chars().map(cost).collect()).collect()).unwrap()
}

fn to_costs(open: &Grid<bool>) -> Grid<u8> {
    Grid::from_fn(open.size(), |cell| u8::from(open[cell]))
}

fn to_open(costs: &Grid<u8>) -> Grid<bool> {
    Grid::from_fn(costs.size(), |cell| costs[cell] > 0)
}

fn any_cell(size: Size, rng: &mut impl Rng) -> Point {
    Point::new(rng.random_range(0..size.width), rng.random_range(0..size.height))
}

/// A searcher of each algorithm that can search this map with these moves.
fn searchers(costs: &Grid<u8>, moves: Moves) -> Vec<Searcher> {
    let made = Algorithm::ALL.map(|algorithm| Searcher::with_costs(costs, algorithm, moves).ok());
    assert!(made[1..].iter().all(Option::is_some), "only bfs may refuse");
    made.into_iter().flatten().collect()
}

/// Where a move leads and what it costs, unless it is not allowed, enters a wall or cuts a corner.
fn step(costs: &Grid<u8>, moves: Moves, from: Point, direction: Direction) -> Option<(Point, f64)> {
    let to = direction.step(from)?;
    let touched = [to, Point::new(from.x, to.y), Point::new(to.x, from.y)];
    let is_open = touched.iter().all(|&cell| costs.get(cell).is_some_and(|&cost| cost > 0));
    let length = if direction.is_diagonal() { SQRT_2 } else { 1.0 };
    (is_open && (length == 1.0 || moves == Moves::Diagonal))
        .then(|| (to, length * f64::from(costs[to])))
}

/// The oracle: the cost from the start to every cell.
fn dijkstra(costs: &Grid<u8>, moves: Moves, start: Point) -> Grid<Option<f64>> {
    let mut found = Grid::new(costs.size(), None);
    // The bits of positive numbers are in the same order as the numbers.
    let mut heap = BinaryHeap::from([Reverse((0, start.x, start.y))]);
    while let Some(Reverse((bits, x, y))) = heap.pop() {
        let (from, so_far) = (Point::new(x, y), f64::from_bits(bits));
        if costs[from] > 0 && found[from].is_none() {
            found[from] = Some(so_far);
            let steps = Direction::ALL.into_iter().filter_map(|way| step(costs, moves, from, way));
            let new = steps.filter(|&(to, _)| found[to].is_none());
            heap.extend(new.map(|(to, cost)| Reverse(((so_far + cost).to_bits(), to.x, to.y))));
        }
    }
    found
}

/// Where a path ends and what it costs. It must be one that can be walked.
fn walk(costs: &Grid<u8>, moves: Moves, path: &Path) -> (Point, f64) {
    path.moves.iter().fold((path.start, 0.0), |(at, so_far), &direction| {
        let (next, cost) = step(costs, moves, at, direction).expect("every move is legal");
        (next, so_far + cost)
    })
}

fn are_equal(a: Option<f64>, b: Option<f64>) -> bool {
    let [a, b] = [a, b].map(|cost| cost.unwrap_or(-1.0));
    (a - b).abs() <= 1e-7 + b.abs() * 1e-9
}

/// Asks each searcher, and checks that its path joins the two ends and has this cost.
fn expect(
    searchers: &mut [Searcher],
    (costs, moves): (&Grid<u8>, Moves),
    (start, goal): (Point, Point),
    cost: Option<f64>,
) {
    for searcher in searchers {
        let walked = searcher.find(start, goal).map(|path| (path.start, walk(costs, moves, &path)));
        assert!(walked.is_none_or(|(from, (to, _))| (from, to) == (start, goal)), "{searcher:?}");
        let found = walked.map(|(_, (_, cost))| cost);
        assert!(are_equal(found, cost), "{searcher:?}, {start} to {goal}: {found:?}, not {cost:?}");
    }
}

/// Holds the searchers to the oracle, from each of a few starts to so many goals.
fn agree(
    searchers: &mut [Searcher],
    (costs, moves): (&Grid<u8>, Moves),
    [starts, goals]: [usize; 2],
    rng: &mut impl Rng,
) {
    let queries = random_queries(&to_open(costs), starts * goals, rng);
    for batch in queries.chunks(goals) {
        let start = batch[0].0;
        let cheapest = dijkstra(costs, moves, start);
        for &(_, goal) in batch {
            expect(searchers, (costs, moves), (start, goal), cheapest[goal]);
        }
    }
}
