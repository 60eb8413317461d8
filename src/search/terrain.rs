//! Generated maps and queries, for benchmarks that need no files.

use std::fmt;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction;

/// From one wall of a room to the next.
const ROOM_SPACING: usize = 16;

/// A kind of map. Each is hard for a different search.
///
/// ```
/// use gridquest::{coordinates::Size, search::Terrain};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// assert_eq!(Terrain::ALL.map(Terrain::name), ["open", "rooms", "maze", "scattered"]);
/// let maze = Terrain::Maze.generate(Size::new(5, 5), &mut Xoshiro256PlusPlus::seed_from_u64(1));
/// // Nine cells, and the eight openings that join them.
/// assert_eq!(maze.rows().flatten().filter(|&&open| open).count(), 17);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "map_generator")]
pub enum Terrain {
    /// No walls at all.
    Open,
    /// Rooms of 15 × 15 cells, with a door in each wall.
    Rooms,
    /// Passages one cell wide, with one way between any two cells.
    Maze,
    /// One cell in ten is a wall, at random.
    Scattered,
}

impl Terrain {
    /// Every kind.
    pub const ALL: [Terrain; 4] =
        [Terrain::Open, Terrain::Rooms, Terrain::Maze, Terrain::Scattered];

    /// Its name in a table.
    pub const fn name(self) -> &'static str {
        match self {
            Terrain::Open => "open",
            Terrain::Rooms => "rooms",
            Terrain::Maze => "maze",
            Terrain::Scattered => "scattered",
        }
    }

    /// A map of this kind, true where it is open.
    pub fn generate(self, size: Size, rng: &mut impl Rng) -> Grid<bool> {
        match self {
            Terrain::Open => Grid::new(size, true),
            Terrain::Rooms => rooms(size, rng),
            Terrain::Maze => maze(size, rng),
            Terrain::Scattered => Grid::from_fn(size, |_| !rng.random_ratio(1, 10)),
        }
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Pairs of a start and a goal, each on any open cell. A map that is all wall has none.
///
/// ```
/// use gridquest::{coordinates::Size, grid::Grid, search::random_queries};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let open = Grid::from_fn(Size::new(9, 9), |cell| cell.y == 4);
/// let queries = random_queries(&open, 20, &mut Xoshiro256PlusPlus::seed_from_u64(1));
/// assert_eq!(queries.len(), 20);
/// assert!(queries.iter().all(|&(start, goal)| open[start] && open[goal]));
/// ```
pub fn random_queries(open: &Grid<bool>, count: usize, rng: &mut impl Rng) -> Vec<(Point, Point)> {
    let cells: Vec<Point> = open.size().points().filter(|&cell| open[cell]).collect();
    (0..count).map_while(|_| Some((*cells.choose(rng)?, *cells.choose(rng)?))).collect()
}

fn rooms(size: Size, rng: &mut impl Rng) -> Grid<bool> {
    let is_wall = |along: usize| along % ROOM_SPACING == ROOM_SPACING - 1;
    let mut open = Grid::from_fn(size, |cell| !is_wall(cell.x) && !is_wall(cell.y));
    let is_first = |cell: &Point| [cell.x, cell.y].map(|along| along % ROOM_SPACING) == [0, 0];
    for Point { x, y } in size.points().filter(is_first) {
        let (wall_x, wall_y) = (x + ROOM_SPACING - 1, y + ROOM_SPACING - 1);
        let right = Point::new(wall_x, rng.random_range(y..size.height.min(wall_y)));
        let below = Point::new(rng.random_range(x..size.width.min(wall_x)), wall_y);
        for door in [right, below].into_iter().filter(|&door| size.contains(door)) {
            open[door] = true;
        }
    }
    open
}

/// Randomised depth-first search: carves two cells at a time, wherever that breaks into no
/// passage, and backtracks when it cannot.
fn maze(size: Size, rng: &mut impl Rng) -> Grid<bool> {
    let corner = Point::new(0, 0);
    let mut open = Grid::from_fn(size, |cell| cell == corner);
    let mut stack = vec![corner];
    while let Some(&at) = stack.last() {
        let carve = |direction: Direction| {
            let between = direction.step(at)?;
            let next = direction.step(between)?;
            (open.get(next) == Some(&false)).then_some((between, next))
        };
        let choices: Vec<_> = Direction::STRAIGHT.into_iter().filter_map(carve).collect();
        if let Some(&(between, next)) = choices.choose(rng) {
            (open[between], open[next]) = (true, true);
            stack.push(next);
        } else {
            stack.pop();
        }
    }
    open
}
