//! The mistakes that pathfinders make.

use gridquest::coordinates::Size;
use gridquest::search::Terrain;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;

/// Checks one query on a small map, with every algorithm that has these moves.
fn check(rows: &str, moves: Moves, [x, y, to_x, to_y]: [usize; 4], cost: Option<f64>) {
    let (costs, query) = (map(rows), (Point::new(x, y), Point::new(to_x, to_y)));
    expect(&mut searchers(&costs, moves), (&costs, moves), query, cost);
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
    let costs = Grid::from_fn(Size::new(200, 200), |cell| u8::from(cell != goal));
    for moves in BOTH_MOVES {
        for mut searcher in searchers(&costs, moves) {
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
fn a_move_costs_what_the_cell_that_it_enters_costs() {
    check(".3./...", Moves::Straight, [0, 0, 2, 0], Some(4.0));
    check(".33./....", Moves::Straight, [0, 0, 3, 0], Some(5.0));
    check("92", Moves::Straight, [0, 0, 1, 0], Some(2.0));
    check("99/92", Moves::Diagonal, [0, 0, 1, 1], Some(2.0 * SQRT_2));
}

#[test]
fn each_answer_fits_the_map_as_it_then_is() {
    let (query, middle) = ((Point::new(0, 0), Point::new(2, 0)), Point::new(1, 0));
    for moves in BOTH_MOVES {
        let mut costs = map(".#.");
        let mut all = searchers(&costs, moves);
        for (is_open, length) in [(false, None), (true, Some(2.0)), (false, None)] {
            costs[middle] = u8::from(is_open);
            all.iter_mut().for_each(|searcher| searcher.set_open(middle, is_open));
            expect(&mut all, (&costs, moves), query, length);
        }
    }
}

#[test]
fn a_change_can_make_room_for_the_first_diagonal_move() {
    let mut all = searchers(&map(".#/.."), Moves::Diagonal);
    all.iter_mut().for_each(|searcher| searcher.set_open(Point::new(1, 0), true));
    let query = (Point::new(0, 0), Point::new(1, 1));
    expect(&mut all, (&map("../.."), Moves::Diagonal), query, Some(SQRT_2));
}

#[test]
fn a_search_owes_nothing_to_the_one_before() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for terrain in Terrain::ALL {
        let open = terrain.generate(Size::new(70, 40), &mut rng);
        for moves in BOTH_MOVES {
            for mut used in searchers(&to_costs(&open), moves) {
                let unused = used.clone();
                for (start, goal) in random_queries(&open, 6, &mut rng) {
                    let mut fresh = unused.clone();
                    assert_eq!(used.find(start, goal), fresh.find(start, goal), "{used:?}");
                    assert_eq!(used.looked_at(), fresh.looked_at(), "{used:?}");
                }
            }
        }
    }
}
