//! Drawing an arena at random.
//!
//! Whatever is put on a cell is also put on the opposite cell, so the arena is the same after half
//! a turn. An arena in which something is walled in is thrown away, and another is drawn.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Arena;
use super::rules::START_FUEL;
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction;
use crate::quest::{Map, Tiles};
use crate::search::{Algorithm, Moves, Searcher};

const SIZE: Size = Size::new(21, 15);
const CENTRE: Point = Point::new(SIZE.width / 2, SIZE.height / 2);
const START: Point = Point::new(1, CENTRE.y);

// How many of each are drawn. Each has its opposite too, and one more nut lies in the centre.
const WALLS: usize = 10;
const PUDDLES: usize = 4;
const NUTS: usize = 7;
const PACKS: usize = 2;
const FERRETS: usize = 3;

/// Nothing lies this close to a start, so that a match opens with a choice and not a bite.
const CLEARING: usize = 2;

impl Arena {
    /// Draws an arena for two, of 21 × 15 cells. It looks the same from both squirrels' sides,
    /// and has a way to every nut.
    ///
    /// ```
    /// use gridquest::contest::Arena;
    /// use gridquest::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    ///
    /// let draw = |seed| Arena::draw(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    /// assert_eq!(draw(7), draw(7));
    /// assert_ne!(draw(7), draw(8));
    /// ```
    pub fn draw(rng: &mut impl Rng) -> Arena {
        loop {
            let arena = furnish(draw_map(rng), rng);
            if is_connected(&arena) {
                return arena;
            }
        }
    }
}

fn opposite(cell: Point) -> Point {
    Point::new(SIZE.width - 1 - cell.x, SIZE.height - 1 - cell.y)
}

fn draw_map(rng: &mut impl Rng) -> Map {
    let mut letters = Grid::new(SIZE, 'G');
    let mut paint = |cell, letter| {
        letters[cell] = letter;
        letters[opposite(cell)] = letter;
    };
    let cells: Vec<Point> = SIZE.points().collect();
    for number in 0..PUDDLES + WALLS {
        // A puddle wanders, and a wall runs straight.
        let is_wall = number >= PUDDLES;
        let mut cell = *cells.choose(rng).expect("there are cells");
        let mut direction = random_direction(rng);
        for _ in 0..if is_wall { rng.random_range(3..=5) } else { 10 } {
            paint(cell, if is_wall { 'B' } else { 'M' });
            if !is_wall {
                direction = random_direction(rng);
            }
            cell = direction.step(cell).filter(|&next| SIZE.contains(next)).unwrap_or(cell);
        }
    }
    SIZE.around(START, 1).chain([CENTRE]).for_each(|cell| paint(cell, 'G'));
    let rows: Vec<String> = letters.rows().map(String::from_iter).collect();
    Map::parse(&rows.join("\n"), &Tiles::default()).expect("these are the default tiles")
}

fn random_direction(rng: &mut impl Rng) -> Direction {
    *Direction::STRAIGHT.choose(rng).expect("there are directions")
}

/// Puts the squirrels, nuts, packs and ferrets on the map, each on a cell of its own.
fn furnish(map: Map, rng: &mut impl Rng) -> Arena {
    let starts = vec![START, opposite(START)];
    let clearings: Vec<Point> = starts.iter().flat_map(|&at| SIZE.around(at, CLEARING)).collect();
    let is_free = |cell: &Point| map.open()[*cell] && !clearings.contains(cell);
    let mut free: Vec<Point> =
        SIZE.points().filter(|&cell| cell < CENTRE).filter(is_free).collect();
    free.shuffle(rng);
    let mut pairs = |count| -> Vec<Point> {
        free.drain(..count).flat_map(|cell| [cell, opposite(cell)]).collect()
    };
    let (mut nuts, packs, ferrets) = (pairs(NUTS), pairs(PACKS), pairs(FERRETS));
    nuts.push(CENTRE);
    Arena { map, starts, fuel: START_FUEL, nuts, packs, ferrets, seed: rng.random() }
}

fn is_connected(arena: &Arena) -> bool {
    let searcher = Searcher::new(arena.map.open(), Algorithm::Fast, Moves::Straight);
    let mut searcher = searcher.expect("the map is small");
    arena.nuts.iter().chain(&arena.packs).all(|&cell| searcher.find(START, cell).is_some())
}
