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

fn engine(searcher: &Searcher) -> String {
    let shown = format!("{searcher:?}");
    shown.split_once("engine: ").unwrap().1.trim_end_matches(", .. }").to_string()
}

#[test]
fn each_engine_is_chosen_and_agrees_with_the_oracle() {
    let (rooms, scattered) = (terrain(Terrain::Rooms), terrain(Terrain::Scattered));
    let (maze, hedges, crowded, diamonds) =
        (terrain(Terrain::Maze), hedges(), crowded(), diamonds());
    for (costs, algorithm, moves, name) in [
        (&rooms, Bfs, Straight, "Wavefront"),
        (&rooms, Astar, Straight, "Hadlock"),
        (&rooms, Astar, Diagonal, "Cells"),
        (&rooms, Fast, Straight, "Rooms"),
        (&maze, Fast, Diagonal, "Rooms"),
        (&scattered, Fast, Straight, "Tiles"),
        (&scattered, Fast, Diagonal, "Cells"),
        (&diamonds, Fast, Diagonal, "Subgoals"),
        (&hedges, Fast, Straight, "Hadlock"),
        (&hedges, Fast, Diagonal, "Cells"),
        (&diamonds, Prepared, Straight, "RoomLabels"),
        (&diamonds, Prepared, Diagonal, "HubLabels"),
        (&maze, Prepared, Straight, "Rooms"),
        (&scattered, Prepared, Straight, "Tiles"),
        (&crowded, Prepared, Straight, "RoomsWithLandmarks"),
        (&crowded, Prepared, Diagonal, "Subgoals"),
        (&hedges, Prepared, Straight, "CellsWithLandmarks"),
        (&hedges, Prepared, Diagonal, "CellsWithLandmarks"),
    ] {
        let searcher = Searcher::with_costs(costs, algorithm, moves).unwrap();
        assert_eq!(engine(&searcher), name, "{algorithm} with {moves:?} moves");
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
    assert_eq!(engine(&searcher[0]), "Tiles");

    for cell in (0..65).map(|x| Point::new(x, 31)) {
        searcher[0].set_open(cell, true);
        costs[cell] = 1;
    }
    agree(&mut searcher, (&costs, Straight), [2, 50], &mut rng());
    assert_eq!(engine(&searcher[0]), "Rooms");
}

#[test]
fn hub_labels_stay_right_after_thousands_of_queries() {
    let costs = terrain(Terrain::Rooms);
    for moves in BOTH_MOVES {
        let searcher = Searcher::with_costs(&costs, Prepared, moves).unwrap();
        assert!(engine(&searcher).ends_with("Labels"));
        agree(&mut [searcher], (&costs, moves), [2, 2500], &mut rng());
    }
}
