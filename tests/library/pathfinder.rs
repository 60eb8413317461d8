//! Breadth-first search and the pathfinder, held to a method that has no queue.

use gridquest::bfs::{self, Search};
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction::{self, *};
use gridquest::path::Path;
use gridquest::quest::{Level, NoPath, Pathfinder};
use gridquest::search::{Algorithm, Moves};
use proptest::collection::vec;
use proptest::prelude::*;

fn ground(rows: &str) -> Grid<bool> {
    let rows = rows.split('/').map(|row| row.chars().map(|mark| mark == '.').collect());
    Grid::from_rows(rows.collect()).unwrap()
}

fn at(x: usize, y: usize) -> Point {
    Point::new(x, y)
}

/// What the pathfinder says, once it is known that the lesson's search agrees.
fn moves(open: &Grid<bool>, start: Point, goal: Point) -> Result<usize, NoPath> {
    let found = Pathfinder::new(open).find_path(start, goal).map(|path| path.moves.len());
    assert_eq!(bfs::shortest_path(start, goal, open).map(|path| path.moves.len()), found.ok());
    found
}

/// Lowers each cell to one more than its lowest neighbour, until nothing changes.
fn distances(open: &Grid<bool>, start: Point) -> Grid<Option<usize>> {
    let mut best = Grid::from_fn(open.size(), |cell| (cell == start && open[cell]).then_some(0));
    loop {
        let lowered = Grid::from_fn(open.size(), |cell| {
            let Point { x, y } = cell;
            let around =
                [at(x + 1, y), at(x.wrapping_sub(1), y), at(x, y + 1), at(x, y.wrapping_sub(1))];
            let through = around.into_iter().filter_map(|other| Some((*best.get(other)?)? + 1));
            through.chain(best[cell]).min().filter(|_| open[cell])
        });
        if lowered == best {
            return best;
        }
        best = lowered;
    }
}

fn grounds() -> impl Strategy<Value = (Grid<bool>, Point)> {
    (1..11_usize, 1..11_usize).prop_flat_map(|(width, height)| {
        let rows = vec(vec(proptest::bool::weighted(0.7), width), height);
        (rows, 0..width, 0..height)
            .prop_map(|(rows, x, y)| (Grid::from_rows(rows).unwrap(), at(x, y)))
    })
}

proptest! {
    #![proptest_config(crate::seeded::cases(128))]

    #[test]
    fn every_path_is_valid_and_shortest_and_no_path_is_true((open, start) in grounds()) {
        let best = distances(&open, start);
        let mut pathfinder = Pathfinder::new(&open);
        for goal in open.size().points() {
            prop_assert_eq!(pathfinder.can_solve(start, goal), best[goal].is_some());
            for path in [pathfinder.find_path(start, goal).ok(), bfs::shortest_path(start, goal, &open)] {
                prop_assert_eq!(path.as_ref().map(|path| path.moves.len()), best[goal]);
                let Some(path) = path else { continue };
                let cells = path.cells().unwrap();
                prop_assert!(pathfinder.is_valid(&path) && cells.iter().all(|&cell| open[cell]));
                prop_assert_eq!((cells[0], cells[cells.len() - 1]), (start, goal));
            }
        }
    }

    #[test]
    fn a_search_visits_each_cell_in_reach_once_and_the_nearest_first((open, start) in grounds()) {
        let best = distances(&open, start);
        let mut visits: Vec<Point> = Search::new(start, &open).collect();
        prop_assert!(visits.is_sorted_by_key(|&cell| best[cell]));
        visits.sort_by_key(|cell| (cell.y, cell.x));
        let in_reach: Vec<_> = open.size().points().filter(|&cell| best[cell].is_some()).collect();
        prop_assert_eq!(visits, in_reach);
    }
}

#[test]
fn the_search_tries_right_left_down_and_up() {
    let visits: Vec<Point> = Search::new(at(1, 1), &ground(".../.../...")).take(5).collect();
    assert_eq!(visits, [at(1, 1), at(2, 1), at(0, 1), at(1, 2), at(1, 0)]);
}

#[test]
fn a_start_that_is_the_goal_is_a_path_of_no_moves() {
    assert_eq!(moves(&ground(".."), at(0, 0), at(0, 0)), Ok(0));
}

#[test]
fn a_start_on_a_wall_has_no_path_even_to_itself() {
    for goal in [at(1, 0), at(0, 0)] {
        assert_eq!(moves(&ground("#."), at(0, 0), goal), Err(NoPath::StartOnWall(at(0, 0))));
    }
}

#[test]
fn a_goal_on_a_wall_of_a_large_map_has_no_path() {
    let (mut open, goal) = (Grid::new(Size::new(4096, 4096), true), at(4000, 4000));
    open[goal] = false;
    assert_eq!(moves(&open, at(0, 0), goal), Err(NoPath::GoalOnWall(goal)));
}

#[test]
fn width_and_height_are_not_swapped() {
    assert_eq!(moves(&ground("..."), at(0, 0), at(2, 0)), Ok(2));
    assert_eq!(moves(&ground("././."), at(0, 0), at(0, 2)), Ok(2));
    let size = Size::new(3, 1);
    assert_eq!(moves(&ground("..."), at(0, 0), at(0, 2)), Err(NoPath::GoalOffMap(at(0, 2), size)));
    assert_eq!(moves(&ground("..."), at(3, 0), at(0, 0)), Err(NoPath::StartOffMap(at(3, 0), size)));
}

#[test]
fn no_path_jumps_a_wall() {
    assert_eq!(moves(&ground("...#."), at(0, 0), at(4, 0)), Err(NoPath::WalledOff));
}

#[test]
fn each_answer_fits_the_map_as_it_then_is() {
    let mut open = ground(".#.");
    for is_open in [false, true, false] {
        open[at(1, 0)] = is_open;
        assert_eq!(moves(&open, at(0, 0), at(2, 0)).ok(), is_open.then_some(2));
    }
}

#[test]
fn a_second_search_owes_nothing_to_the_first() {
    let level = Level::default();
    let mut pathfinder = Pathfinder::new(level.map.open());
    assert_eq!(pathfinder.find_path(level.start, level.nut).unwrap().moves.len(), 12);
    let second = pathfinder.find_path(at(1, 1), at(17, 13));
    assert_eq!(second, Pathfinder::new(level.map.open()).find_path(at(1, 1), at(17, 13)));
    assert_eq!(second.unwrap().moves.len(), 28);
}

#[test]
fn a_path_is_valid_only_if_it_stays_on_open_ground_by_straight_moves() {
    let open = ground("..#/...");
    let is_valid = |start, moves: &[Direction]| {
        Pathfinder::new(&open).is_valid(&Path { start, moves: moves.to_vec() })
    };
    assert!(is_valid(at(0, 0), &[]) && is_valid(at(0, 0), &[Right, Down, Right]));
    assert!(!is_valid(at(2, 0), &[]) && !is_valid(at(2, 0), &[Left]));
    for moves in [&[DownRight][..], &[Left, Right], &[Down, Down, Up], &[Right, Right, Down]] {
        assert!(!is_valid(at(0, 0), moves), "{moves:?}");
    }
}

#[test]
fn the_edge_is_no_wall_and_cannot_be_entered() {
    let open = ground(".#");
    let pathfinder = Pathfinder::new(&open);
    let answers = [0, 1, 2].map(|x| (pathfinder.is_wall(at(x, 0)), pathfinder.can_move(at(x, 0))));
    assert_eq!(answers, [(false, true), (true, false), (false, false)]);
}

#[test]
fn a_diagonal_move_is_valid_only_if_it_cuts_no_corner() {
    for (rows, is_valid) in [("../..", true), (".#/..", false), ("../#.", false), ("../.#", false)]
    {
        let open = ground(rows);
        let pathfinder = Pathfinder::with(&open, Algorithm::Fast, Moves::Diagonal).unwrap();
        assert_eq!(
            pathfinder.is_valid(&Path { start: at(0, 0), moves: vec![DownRight] }),
            is_valid
        );
    }
}

#[test]
fn ground_too_wide_for_the_fast_search_is_still_searched() {
    assert_eq!(moves(&Grid::new(Size::new(5000, 1), true), at(0, 0), at(4999, 0)), Ok(4999));
}
