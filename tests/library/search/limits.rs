//! What is refused, and the longest and dearest paths.

use gridquest::coordinates::Size;
use gridquest::search::{self, MAX_SIDE, SearchError, Terrain};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;

#[test]
fn what_cannot_be_served_is_refused() {
    let refusal =
        |rows, moves| Searcher::with_costs(&map(rows), Algorithm::Bfs, moves).unwrap_err();
    assert_eq!(refusal("..", Moves::Diagonal), SearchError::NoDiagonals(Algorithm::Bfs));
    assert_eq!(refusal(".3", Moves::Straight), SearchError::UnequalCosts(Algorithm::Bfs));

    let wide = Grid::new(Size::new(MAX_SIDE + 1, 1), true);
    let error = Searcher::new(&wide, Algorithm::Fast, Moves::Straight).unwrap_err();
    assert_eq!(error.to_string(), "the map is 4097 × 1, but a side may have at most 4096 cells");
}

#[test]
fn one_query_can_be_asked_of_a_map_that_is_too_wide_for_a_searcher() {
    for size in [Size::new(40_000, 2), Size::new(2, 70_000)] {
        let (start, goal) = (Point::new(0, 0), Point::new(size.width - 1, size.height - 1));
        let open = Grid::new(size, true);
        let blocked = Grid::from_fn(size, |cell| cell.x.max(cell.y) != 39_000);
        for (moves, corner) in [(Moves::Straight, 2.0), (Moves::Diagonal, SQRT_2)] {
            let path = search::find(&open, start, goal, moves).unwrap();
            let (end, cost) = walk(&to_costs(&open), moves, &path);
            let shortest = (goal.x.max(goal.y) - 1) as f64 + corner;
            assert!(end == goal && are_equal(Some(cost), Some(shortest)), "{end}, {cost}");
            assert_eq!(search::find(&blocked, start, goal, moves), None);
        }
    }
}

#[test]
fn a_point_far_off_the_map_is_a_wall() {
    let (start, far) = (Point::new(0, 0), Point::new(usize::MAX, usize::MAX));
    for moves in BOTH_MOVES {
        assert_eq!(search::find(&to_open(&map("../..")), start, far, moves), None);
        for mut searcher in searchers(&map("../.."), moves) {
            searcher.set_open(far, true);
            assert_eq!(searcher.nearest(start, &[far]), None);
            assert_eq!(searcher.towards(far, start), None);
            let cells = searcher.towards(start, far).and_then(|path| path.cells()).unwrap();
            assert_eq!(cells.last(), Some(&Point::new(1, 1)));
            let distances = searcher.distances(&[start, far]);
            assert_eq!((distances.get(far), distances.step(far)), (None, None));
        }
    }
}

/// One passage that winds over the whole map. Its first rows have loops and wide places, so that
/// the searches for cycles and diagonals are used. One cell is cheaper, if `odd_cost` is.
fn walk_the_winding_passage(side: usize, [cost, odd_cost]: [u8; 2]) {
    let is_open = |Point { x, y }| match y % 4 {
        _ if y < 40 => y % 2 == 0 || x % 16 < 2,
        1 => x == side - 1,
        3 => x == 0,
        _ => true,
    };
    let mut costs = Grid::from_fn(Size::new(side, side - 1), |cell| u8::from(is_open(cell)) * cost);
    costs[Point::new(0, 40)] = odd_cost;
    let (start, end) = (Point::new(0, 0), Point::new(0, side - 2));
    for moves in BOTH_MOVES {
        let cheapest = dijkstra(&costs, moves, start)[end];
        assert!(cheapest > Some(65_536.0 * f64::from(cost)));
        let mut all = searchers(&costs, moves);
        expect(&mut all, (&costs, moves), (start, end), cheapest);
        assert!(are_equal(all[0].distances(&[end]).get(start), cheapest));
    }
}

#[test]
fn a_length_may_need_more_than_16_bits() {
    walk_the_winding_passage(400, [1, 1]);
}

#[test]
#[ignore = "slow"]
fn no_sum_overflows_on_the_largest_map() {
    walk_the_winding_passage(MAX_SIDE, [255, 255]);
    walk_the_winding_passage(MAX_SIDE, [255, 254]);

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let maze = to_costs(&Terrain::Maze.generate(Size::new(MAX_SIDE, MAX_SIDE), &mut rng));
    agree(&mut searchers(&maze, Moves::Straight), (&maze, Moves::Straight), [1, 2], &mut rng);
}
