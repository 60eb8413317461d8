//! Random maps, costs and changes, against the oracle.

use gridquest::bfs;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::search::{self, Algorithm, Moves, Searcher, Terrain, random_queries};
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const SMALL: &[usize] = &[1, 2, 3, 6, 7, 8, 9, 16, 17, 33];
const MEDIUM: &[usize] = &[1, 5, 9, 24, 40, 62, 63, 64, 65];
/// Round the lengths at which a scan takes another step, or a row another word.
const LONG: &[usize] = &[1, 2, 9, 24, 56, 57, 58, 63, 64, 65, 114, 128, 130];

/// The costs that a map's open cells may have.
const EQUAL: &[&[u8]] = &[&[1], &[1], &[7]];
const UNEQUAL: &[&[u8]] = &[&[1, 3], &[1, 1, 1, 2], &[2, 3, 5], &[1, 255], &[9, 100, 254, 255]];
const EITHER: &[&[u8]] = &[&[1], &[1], &[7], &[1, 3], &[2, 3, 5], &[1, 255]];

type Case = (Grid<u8>, &'static [u8], Moves, Xoshiro256PlusPlus);

/// Maps of every kind, with blocks and diamonds of wall or of other ground dropped on them.
fn cases(sides: &'static [usize], palettes: &'static [&[u8]]) -> impl Strategy<Value = Case> {
    let damage = (select(&[0, 1, 3, 10, 30]), select(&[1, 1, 3, 7, 15]), select(&[0.3, 0.9, 1.0]));
    let kind = (select(&Terrain::ALL), select(palettes), select(&BOTH_MOVES));
    let choices = (select(sides), select(sides), kind, damage, any::<u64>());
    choices.prop_map(|(width, height, (terrain, palette, moves), (percent, block, walls), seed)| {
        let (size, mut rng) = (Size { width, height }, Xoshiro256PlusPlus::seed_from_u64(seed));
        let open = terrain.generate(size, &mut rng);
        let mut costs =
            Grid::from_fn(size, |at| u8::from(open[at]) * palette.choose(&mut rng).unwrap());
        for _ in 0..(size.cells() * percent * 2).div_ceil(100 * block * (block + 1)) {
            let (corner, is_diamond) = (any_cell(size, &mut rng), rng.random_bool(0.5));
            let (w, h) = (rng.random_range(1..=block), rng.random_range(1..=block));
            let cost = if rng.random_bool(walls) { 0 } else { *palette.choose(&mut rng).unwrap() };
            for Point { x, y } in Size::new(w, h).points() {
                if !is_diamond || (2 * x + 1).abs_diff(w) * h + (2 * y + 1).abs_diff(h) * w <= w * h
                {
                    costs[Point::new((corner.x + x) % width, (corner.y + y) % height)] = cost;
                }
            }
        }
        (costs, palette, moves, rng)
    })
}

fn every_search_agrees((costs, _, moves, mut rng): Case, queries: [usize; 2]) {
    agree(&mut searchers(&costs, moves), (&costs, moves), queries, &mut rng);
}

fn answers_follow_changes((first, palette, moves, mut rng): Case, queries: [usize; 2]) {
    let (mut costs, mut changing) = (first.clone(), searchers(&first, moves));
    let mut clones = changing.clone();
    for _ in 0..5 {
        for _ in 0..rng.random_range(1..6) {
            let (cell, cost) =
                (any_cell(costs.size(), &mut rng), *palette.choose(&mut rng).unwrap());
            match rng.random_range(0..8) {
                0 => {
                    changing.iter_mut().for_each(|searcher| searcher.set_open(cell, true));
                    costs[cell] = costs[cell].max(1);
                }
                1..4 => {
                    changing.iter_mut().for_each(|searcher| searcher.set_open(cell, false));
                    costs[cell] = 0;
                }
                _ => {
                    changing.iter_mut().for_each(|searcher| searcher.set_cost(cell, cost));
                    costs[cell] = cost;
                }
            }
        }
        agree(&mut changing, (&costs, moves), queries, &mut rng);
        nearest_agrees(&mut changing, (&costs, moves), &mut rng);
    }
    agree(&mut clones, (&first, moves), [1, 6], &mut rng);
}

proptest! {
    #![proptest_config(crate::seeded::cases(150))]

    #[test]
    fn every_search_finds_a_shortest_path(case in cases(MEDIUM, EQUAL)) {
        every_search_agrees(case, [2, 12]);
    }

    #[test]
    fn every_search_finds_a_cheapest_path(case in cases(SMALL, UNEQUAL)) {
        every_search_agrees(case, [2, 6]);
    }

    #[test]
    fn bfs_makes_the_lessons_very_path((costs, _, _, mut rng) in cases(SMALL, EQUAL)) {
        let open = to_open(&costs);
        let mut searcher = Searcher::new(&open, Algorithm::Bfs, Moves::Straight).unwrap();
        for (start, goal) in random_queries(&open, 4, &mut rng) {
            prop_assert_eq!(searcher.find(start, goal), bfs::shortest_path(start, goal, &open));
        }
    }

    #[test]
    fn one_query_needs_no_searcher((costs, _, moves, mut rng) in cases(LONG, &[&[1]])) {
        let (open, start) = (to_open(&costs), any_cell(costs.size(), &mut rng));
        let shortest = dijkstra(&costs, moves, start);
        for _ in 0..12 {
            let goal = any_cell(costs.size(), &mut rng);
            let found = search::find(&open, start, goal, moves).map(|path| walk(&costs, moves, &path));
            prop_assert!(found.is_none_or(|(end, _)| end == goal));
            prop_assert!(are_equal(found.map(|(_, cost)| cost), shortest[goal]), "to {}", goal);
        }
    }

    #[test]
    fn answers_follow_a_run_of_changes_and_a_clone_does_not(case in cases(SMALL, EITHER)) {
        answers_follow_changes(case, [1, 6]);
    }

    #[test]
    fn towards_ends_as_near_as_can_be_and_then_as_cheaply((costs, _, moves, mut rng) in cases(SMALL, EITHER)) {
        let (size, start) = (costs.size(), any_cell(costs.size(), &mut rng));
        let goal = any_cell(Size::new(size.width + 2, size.height + 2), &mut rng);
        let distance = |cell: Point| {
            let (dx, dy) = (cell.x.abs_diff(goal.x) as f64, cell.y.abs_diff(goal.y) as f64);
            if moves == Moves::Straight { dx + dy } else { dx.max(dy) + dx.min(dy) * (SQRT_2 - 1.0) }
        };
        let cheapest = dijkstra(&costs, moves, start);
        let reachable = size.points().filter_map(|cell| Some((distance(cell), cheapest[cell]?)));
        let best = reachable.min_by(|a, b| a.partial_cmp(b).unwrap());
        for mut searcher in searchers(&costs, moves) {
            let found = searcher.towards(start, goal).map(|path| walk(&costs, moves, &path));
            prop_assert_eq!(found.map(|(end, _)| distance(end)), best.map(|best| best.0));
            prop_assert!(are_equal(found.map(|found| found.1), best.map(|best| best.1)));
        }
    }

    #[test]
    fn a_distance_map_leads_to_the_cheapest_goal((costs, _, moves, mut rng) in cases(SMALL, EITHER)) {
        let goals = some_goals(costs.size(), &mut rng);
        let searcher = Searcher::with_costs(&costs, Algorithm::Astar, moves).unwrap();
        let distances = searcher.distances(&goals);
        for _ in 0..3 {
            let start = any_cell(costs.size(), &mut rng);
            let least = least_cost((&costs, moves), start, &goals);
            prop_assert!(are_equal(distances.get(start), least));
            let (mut at, mut so_far) = (start, 0.0);
            while let Some(direction) = distances.step(at) {
                let (next, cost) = step(&costs, moves, at, direction).unwrap();
                (at, so_far) = (next, so_far + cost);
            }
            prop_assert!(are_equal((goals.contains(&at) && costs[at] > 0).then_some(so_far), least));
        }
    }
}

/// Up to four goals, which may be walls, or off the map, or the same.
fn some_goals(size: Size, rng: &mut Xoshiro256PlusPlus) -> Vec<Point> {
    let wider = Size::new(size.width + 1, size.height);
    (0..rng.random_range(0..5)).map(|_| any_cell(wider, rng)).collect()
}

fn least_cost((costs, moves): (&Grid<u8>, Moves), start: Point, goals: &[Point]) -> Option<f64> {
    let cheapest = dijkstra(costs, moves, start);
    goals.iter().filter_map(|&goal| *cheapest.get(goal)?).reduce(f64::min)
}

fn nearest_agrees(
    searchers: &mut [Searcher],
    map: (&Grid<u8>, Moves),
    rng: &mut Xoshiro256PlusPlus,
) {
    let (start, goals) = (any_cell(map.0.size(), rng), some_goals(map.0.size(), rng));
    let least = least_cost(map, start, &goals);
    for searcher in searchers {
        let found = searcher.nearest(start, &goals).map(|path| walk(map.0, map.1, &path));
        assert!(found.is_none_or(|(end, _)| goals.contains(&end)));
        assert!(
            are_equal(found.map(|(_, cost)| cost), least),
            "{searcher:?}, {start} to {goals:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(1000))]

    #[test]
    #[ignore = "slow"]
    fn every_search_agrees_on_larger_maps(case in cases(&[5, 24, 64, 100, 127, 129, 300], EITHER)) {
        every_search_agrees(case, [4, 40]);
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(100))]

    /// On a larger map, an old set-up answers more of the queries, and for longer.
    #[test]
    #[ignore = "slow"]
    fn answers_follow_changes_on_larger_maps(case in cases(&[24, 64, 100, 129], EITHER)) {
        answers_follow_changes(case, [3, 30]);
    }
}
