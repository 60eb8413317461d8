//! Each engine is really chosen for some map, and is held to the oracle there.

use gridquest::coordinates::Size;
use gridquest::search::Algorithm::{Astar, Bfs, Fast, Prepared};
use gridquest::search::Moves::{Diagonal, Straight};
use gridquest::search::Terrain;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

fn terrain(kind: Terrain) -> Grid<u8> {
    to_costs(&kind.generate(Size::new(65, 65), &mut rng()))
}

/// A maze whose walls are very dear ground.
fn hedges() -> Grid<u8> {
    let maze = terrain(Terrain::Maze);
    Grid::from_fn(maze.size(), |cell| if maze[cell] == 0 { 200 } else { 1 })
}

/// So many walls that paths wind, and too many corners for labels.
fn crowded() -> Grid<u8> {
    let mut rng = rng();
    Grid::from_fn(Size::new(150, 150), |_| u8::from(rng.random_ratio(65, 100)))
}

/// Diamonds, whose sides have many corners that are dead ends.
fn diamonds() -> Grid<u8> {
    let is_wall = |Point { x, y }| ((x + y / 25 * 9) % 29).abs_diff(14) + (y % 25).abs_diff(12) < 8;
    Grid::from_fn(Size::new(110, 100), |cell| u8::from(!is_wall(cell)))
}

#[test]
fn each_engine_is_chosen_and_agrees_with_the_oracle() {
    let (rooms, scattered) = (terrain(Terrain::Rooms), terrain(Terrain::Scattered));
    let (maze, hedges, crowded, diamonds) =
        (terrain(Terrain::Maze), hedges(), crowded(), diamonds());
    for (costs, algorithm, moves, name) in [
        (&rooms, Bfs, Straight, "wavefront"),
        (&rooms, Astar, Straight, "Hadlock"),
        (&rooms, Astar, Diagonal, "cells"),
        (&rooms, Fast, Straight, "rooms"),
        (&maze, Fast, Diagonal, "rooms"),
        (&scattered, Fast, Straight, "tiles"),
        (&scattered, Fast, Diagonal, "cells"),
        (&diamonds, Fast, Diagonal, "subgoals"),
        (&hedges, Fast, Straight, "Hadlock"),
        (&hedges, Fast, Diagonal, "cells"),
        (&diamonds, Prepared, Straight, "room labels"),
        (&diamonds, Prepared, Diagonal, "hub labels"),
        (&maze, Prepared, Straight, "rooms"),
        (&scattered, Prepared, Straight, "tiles"),
        (&crowded, Prepared, Straight, "rooms with landmarks"),
        (&crowded, Prepared, Diagonal, "subgoals"),
        (&hedges, Prepared, Straight, "cells with landmarks"),
        (&hedges, Prepared, Diagonal, "cells with landmarks"),
    ] {
        let searcher = Searcher::with_costs(costs, algorithm, moves).unwrap();
        assert_eq!(searcher.engine_name(), name, "{algorithm} with {moves:?} moves");
        agree(&mut [searcher.clone(), searcher], (costs, moves), [3, 15], &mut rng());
    }
}

#[test]
fn a_set_up_outlives_a_far_change_and_is_made_again_after_a_near_one() {
    let mut costs = terrain(Terrain::Maze);
    let mut searcher = [Searcher::with_costs(&costs, Fast, Straight).unwrap()];
    let (start, goal) = (Point::new(0, 0), Point::new(10, 10));
    let before = (searcher[0].find(start, goal), searcher[0].looked_at());
    searcher[0].set_open(Point::new(64, 64), false);
    costs[Point::new(64, 64)] = 0;
    assert_eq!((searcher[0].find(start, goal), searcher[0].looked_at()), before);
    assert_eq!(searcher[0].engine_name(), "tiles");

    for cell in (0..65).map(|x| Point::new(x, 31)) {
        searcher[0].set_open(cell, true);
        costs[cell] = 1;
    }
    agree(&mut searcher, (&costs, Straight), [2, 50], &mut rng());
    assert_eq!(searcher[0].engine_name(), "rooms");
}

#[test]
fn jump_points_follow_changes_and_agree_with_the_oracle() {
    let (mut costs, mut rng) = (diamonds(), rng());
    let mut searcher = [Searcher::with_costs(&costs, Fast, Diagonal).unwrap()];
    for _ in 0..20 {
        // The first cell is put back, which holds off a new set-up.
        let cells = [(); 9].map(|()| any_cell(costs.size(), &mut rng));
        for cell in cells.into_iter().chain([cells[0]]) {
            costs[cell] = 1 - costs[cell];
            searcher[0].set_cost(cell, costs[cell]);
        }
        agree(&mut searcher, (&costs, Diagonal), [1, 4], &mut rng);
        assert_eq!(searcher[0].engine_name(), "jump points");
    }
}

#[test]
fn a_set_up_outlives_a_wall_that_comes_and_goes() {
    let (mut costs, mut rng) = (terrain(Terrain::Rooms), rng());
    let mut searcher = [Searcher::with_costs(&costs, Fast, Diagonal).unwrap()];
    let (start, goal) = (Point::new(0, 0), Point::new(60, 60));
    let before = (searcher[0].find(start, goal), searcher[0].looked_at());
    // A wall beside a diagonal move blocks it too.
    let path = before.0.as_ref().and_then(Path::cells).unwrap();
    let near = path.iter().flat_map(|&cell| [cell, Point::new(cell.x + 1, cell.y)]);
    for wall in near.filter(|&cell| costs[cell] > 0).collect::<Vec<_>>() {
        searcher[0].set_open(wall, false);
        costs[wall] = 0;
        let shortest = dijkstra(&costs, Diagonal, start);
        for goal in [goal, any_cell(costs.size(), &mut rng)] {
            expect(&mut searcher, (&costs, Diagonal), (start, goal), shortest[goal]);
        }
        searcher[0].set_open(wall, true);
        costs[wall] = 1;
    }
    assert_eq!(searcher[0].engine_name(), "jump points");
    let answers = [(); 8].map(|()| (searcher[0].find(start, goal), searcher[0].looked_at()));
    assert_eq!(answers[7], before);
}

#[test]
fn a_wall_on_the_only_path_of_a_maze_leaves_none_without_a_search() {
    let (start, goal) = (Point::new(0, 0), Point::new(64, 64));
    for moves in BOTH_MOVES {
        let mut searcher = Searcher::with_costs(&terrain(Terrain::Maze), Fast, moves).unwrap();
        let (path, looked_at) = (searcher.find(start, goal), searcher.looked_at());
        let middle = path.as_ref().and_then(Path::cells).unwrap()[50];
        searcher.set_open(middle, false);
        assert_eq!((searcher.find(start, goal), searcher.looked_at()), (None, looked_at));
        searcher.set_cost(middle, 9);
        assert_eq!(searcher.find(start, goal), path);
    }
}

#[test]
fn hub_labels_stay_right_after_thousands_of_queries() {
    let costs = terrain(Terrain::Rooms);
    for moves in BOTH_MOVES {
        let searcher = Searcher::with_costs(&costs, Prepared, moves).unwrap();
        assert!(searcher.engine_name().ends_with("labels"));
        agree(&mut [searcher], (&costs, moves), [2, 2500], &mut rng());
    }
}
