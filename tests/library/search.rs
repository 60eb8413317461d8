//! Every fast search, held to the lesson's search and to the mistakes that pathfinders make.

use std::collections::VecDeque;

use gridquest::bfs;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::{Direction, Path};
use gridquest::search::{
    Algorithm, MAX_SIDE, Moves, SearchError, Searcher, Terrain, random_queries,
};
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A map written as rows with `/` between them, and `#` for a wall.
fn map(rows: &str) -> Grid<bool> {
    let rows = rows.split('/').map(|row| row.chars().map(|cell| cell != '#').collect());
    Grid::from_rows(rows.collect()).unwrap()
}

/// A searcher of each algorithm that has these moves.
fn searchers(open: &Grid<bool>, moves: Moves) -> Vec<(Algorithm, Searcher)> {
    let able = Algorithm::ALL.into_iter().filter(|algorithm| algorithm.supports(moves));
    able.map(|algorithm| (algorithm, Searcher::new(open, algorithm, moves).unwrap())).collect()
}

/// Where a move leads, unless it enters a wall or cuts a corner.
fn step(open: &Grid<bool>, from: Point, direction: Direction) -> Option<Point> {
    let to = direction.step(from)?;
    let touched = [to, Point::new(from.x, to.y), Point::new(to.x, from.y)];
    touched.iter().all(|&cell| open.get(cell) == Some(&true)).then_some(to)
}

/// Asks each searcher, and checks that it gives a path that can be walked and has this length.
fn expect(
    searchers: &mut [(Algorithm, Searcher)],
    open: &Grid<bool>,
    (start, goal): (Point, Point),
    length: Option<f64>,
) {
    for (algorithm, searcher) in searchers {
        let path = searcher.find(start, goal);
        let found = path.as_ref().map(Path::length);
        let gap = found.unwrap_or(-1.0) - length.unwrap_or(-1.0);
        assert!(gap.abs() < 1e-6, "{algorithm}, {start} to {goal}: {found:?}, not {length:?}");
        if let Some(path) = path {
            let end = path.moves.iter().try_fold(start, |at, &way| step(open, at, way));
            assert_eq!((path.start, end), (start, Some(goal)), "{algorithm} made {path:?}");
        }
    }
}

/// Checks one query on a small map, with every algorithm that has these moves.
fn check(rows: &str, moves: Moves, [x, y, to_x, to_y]: [usize; 4], length: Option<f64>) {
    let (open, query) = (map(rows), (Point::new(x, y), Point::new(to_x, to_y)));
    expect(&mut searchers(&open, moves), &open, query, length);
}

fn check_both_kinds(rows: &str, query: [usize; 4], length: Option<f64>) {
    check(rows, Moves::Straight, query, length);
    check(rows, Moves::Diagonal, query, length);
}

#[test]
fn the_path_to_the_start_has_no_moves() {
    check_both_kinds("..", [0, 0, 0, 0], Some(0.0));
}

#[test]
fn there_is_no_path_from_a_wall_or_from_off_the_map() {
    check_both_kinds("#.", [0, 0, 1, 0], None);
    check_both_kinds("#.", [0, 0, 0, 0], None);
    check_both_kinds("..", [2, 0, 1, 0], None);
    check_both_kinds("..", [0, 0, usize::MAX, usize::MAX], None);
    check_both_kinds("", [0, 0, 0, 0], None);
}

#[test]
fn a_goal_on_a_wall_is_refused_without_a_search() {
    let goal = Point::new(199, 199);
    let open = Grid::from_fn(Size::new(200, 200), |cell| cell != goal);
    for moves in [Moves::Straight, Moves::Diagonal] {
        for (_, mut searcher) in searchers(&open, moves) {
            assert_eq!((searcher.find(Point::new(0, 0), goal), searcher.looked_at()), (None, 0));
        }
    }
}

#[test]
fn fast_gives_up_early_on_a_goal_that_is_walled_off() {
    let (size, goal) = (Size::new(128, 128), Point::new(120, 64));
    let scattered = Terrain::Scattered.generate(size, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let open = Grid::from_fn(size, |cell| cell.x != 99 && (cell.y == 64 || scattered[cell]));
    let mut searcher = Searcher::new(&open, Algorithm::Fast, Moves::Straight).unwrap();
    assert_eq!(searcher.find(Point::new(90, 64), goal), None);
    assert!(searcher.looked_at() < size.cells() / 20, "it looked at {}", searcher.looked_at());
}

#[test]
fn width_and_height_are_not_swapped() {
    check_both_kinds("...", [0, 0, 2, 0], Some(2.0));
    check_both_kinds("././.", [0, 0, 0, 2], Some(2.0));
}

#[test]
fn a_jump_stops_at_a_wall() {
    check_both_kinds("...#.", [0, 0, 4, 0], None);
    check_both_kinds("...#./...#.", [0, 0, 4, 0], None);
}

#[test]
fn no_corner_is_cut() {
    check(".#/..", Moves::Diagonal, [0, 0, 1, 1], Some(2.0));
    check(".#../....", Moves::Diagonal, [0, 0, 1, 1], Some(2.0));
    check(".#../#...", Moves::Diagonal, [0, 0, 1, 1], None);
}

#[test]
fn diagonals_go_round_a_pillar() {
    check("...../.#.../.....", Moves::Diagonal, [4, 0, 0, 2], Some(2.0 + 2.0 * 2.0_f64.sqrt()));
}

#[test]
fn each_answer_fits_the_map_that_its_searcher_was_given() {
    let (query, middle) = ((Point::new(0, 0), Point::new(2, 0)), Point::new(1, 0));
    for moves in [Moves::Straight, Moves::Diagonal] {
        let mut open = map(".#.");
        let mut first = searchers(&open, moves);
        for (is_open, length) in [(false, None), (true, Some(2.0)), (false, None)] {
            open[middle] = is_open;
            expect(&mut searchers(&open, moves), &open, query, length);
            expect(&mut first, &open, query, None);
        }
    }
}

#[test]
fn a_search_owes_nothing_to_the_one_before() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for terrain in Terrain::ALL {
        let open = terrain.generate(Size::new(70, 40), &mut rng);
        for moves in [Moves::Straight, Moves::Diagonal] {
            for (algorithm, mut used) in searchers(&open, moves) {
                let unused = used.clone();
                for (start, goal) in random_queries(&open, 6, &mut rng) {
                    let mut fresh = unused.clone();
                    assert_eq!(used.find(start, goal), fresh.find(start, goal), "{algorithm}");
                    assert_eq!(used.looked_at(), fresh.looked_at(), "{algorithm}");
                }
            }
        }
    }
}

#[test]
fn what_cannot_be_served_is_refused() {
    let refusal = |open, algorithm, moves| Searcher::new(open, algorithm, moves).unwrap_err();
    let (small, wide) = (map(".."), Grid::new(Size::new(MAX_SIDE + 1, 1), true));
    let error = refusal(&small, Algorithm::Bfs, Moves::Diagonal);
    assert_eq!(error, SearchError::NoDiagonals(Algorithm::Bfs));
    let error = refusal(&wide, Algorithm::Fast, Moves::Straight);
    assert_eq!(error.to_string(), "the map is 4097 × 1, but a side may have at most 4096 cells");
}

/// The length from the start to every cell, by improving on it until nothing changes.
fn diagonal_lengths(open: &Grid<bool>, start: Point) -> Grid<Option<f64>> {
    let mut lengths = Grid::from_fn(open.size(), |cell| (cell == start).then_some(0.0));
    let mut changed = VecDeque::from([start]);
    while let Some(from) = changed.pop_front() {
        for way in Direction::ALL {
            let length =
                lengths[from].unwrap() + if way.is_diagonal() { 2_f64.sqrt() } else { 1.0 };
            let is_better = |&to: &Point| lengths[to].is_none_or(|old| length < old - 1e-9);
            if let Some(to) = step(open, from, way).filter(is_better) {
                lengths[to] = Some(length);
                changed.push_back(to);
            }
        }
    }
    lengths
}

/// Maps of every kind, with blocks of wall dropped on them and holes knocked through.
fn maps(sides: &'static [usize]) -> impl Strategy<Value = (Grid<bool>, Xoshiro256PlusPlus)> {
    let damage = (select(&[0, 1, 3, 10, 30]), select(&[1, 1, 3, 7]), select(&[0.3, 0.9, 1.0]));
    let choices = (select(sides), select(sides), select(&Terrain::ALL), damage, any::<u64>());
    choices.prop_map(|(width, height, terrain, (percent, block, walls), seed)| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut open = terrain.generate(Size { width, height }, &mut rng);
        for _ in 0..width * height * percent / 100 / block {
            let (x, y) = (rng.random_range(0..width), rng.random_range(0..height));
            let size = Size::new(rng.random_range(1..=block), rng.random_range(1..=block));
            let is_open = !rng.random_bool(walls);
            for cell in size.points().map(|p| Point::new((x + p.x) % width, (y + p.y) % height)) {
                open[cell] = is_open;
            }
        }
        (open, rng)
    })
}

/// Compares every algorithm with the plain searches, from one start to many goals and back.
fn agree(open: &Grid<bool>, rng: &mut Xoshiro256PlusPlus, count: usize) {
    let queries = random_queries(open, count, rng);
    let Some(&(start, _)) = queries.first() else { return };
    let mut lesson = bfs::Search::new(start, open);
    lesson.by_ref().for_each(drop);
    let lengths = diagonal_lengths(open, start);
    let mut straight = searchers(open, Moves::Straight);
    let mut diagonal = searchers(open, Moves::Diagonal);
    for (turn, (_, goal)) in queries.into_iter().enumerate() {
        let path = lesson.path_to(goal);
        let query = if turn % 2 == 0 { (start, goal) } else { (goal, start) };
        expect(&mut straight, open, query, path.as_ref().map(Path::length));
        expect(&mut diagonal, open, query, lengths[goal]);
        assert_eq!(straight[0].1.find(start, goal), path, "bfs makes the lesson's very path");
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(160))]

    #[test]
    fn every_algorithm_agrees_with_the_lesson(
        (open, mut rng) in maps(&[1, 2, 3, 6, 7, 8, 9, 16, 17, 33, 62, 63, 64, 65]),
    ) {
        agree(&open, &mut rng, 8);
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    #[ignore = "slow"]
    fn every_algorithm_agrees_with_the_lesson_on_larger_maps(
        (open, mut rng) in maps(&[5, 24, 64, 100, 127, 128, 129, 200]),
    ) {
        agree(&open, &mut rng, 30);
    }
}

/// One passage that winds over the whole map. Its first rows have loops, so `prepared` uses
/// landmarks, and a wide place, so `fast` uses diagonals. Gives its far end too.
fn winding(side: usize) -> (Grid<bool>, Point) {
    let open = Grid::from_fn(Size::new(side, side - 1), |Point { x, y }| match y % 4 {
        _ if y < 40 => y % 2 == 0 || x % 16 < 2,
        1 => x == side - 1,
        3 => x == 0,
        _ => true,
    });
    (open, Point::new(0, side - 2))
}

fn walk_the_winding_passage(side: usize) {
    let (open, end) = winding(side);
    let start = Point::new(0, 0);
    let straight = bfs::shortest_path(start, end, &open).map(|path| path.length());
    assert!(straight > Some(65_536.0));
    let diagonal = diagonal_lengths(&open, start)[end];
    for (kind, length) in [(Moves::Straight, straight), (Moves::Diagonal, diagonal)] {
        for algorithm in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.supports(kind)) {
            let mut one = [(algorithm, Searcher::new(&open, algorithm, kind).unwrap())];
            expect(&mut one, &open, (start, end), length);
        }
    }
}

#[test]
fn a_length_may_need_more_than_16_bits() {
    walk_the_winding_passage(400);
}

#[test]
#[ignore = "slow"]
fn no_length_overflows_on_the_largest_map() {
    walk_the_winding_passage(MAX_SIDE);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let maze = Terrain::Maze.generate(Size::new(MAX_SIDE, MAX_SIDE), &mut rng);
    let query = (Point::new(0, 0), Point::new(MAX_SIDE - 2, MAX_SIDE - 2));
    let length = bfs::shortest_path(query.0, query.1, &maze).map(|path| path.length());
    assert!(length > Some(65_536.0));
    expect(&mut searchers(&maze, Moves::Straight), &maze, query, length);
}
