//! Chapter 13: Shapes in three layers

use std::collections::HashSet;

pub use gridquest::console::Console;
pub use gridquest::coordinates::{Point, Size};
pub use gridquest::grid::Grid;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

pub const BOARD: Size = Size { width: 8, height: 8 };

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Deep,
    Sea,
    Air,
}

impl Layer {
    pub fn name(self) -> &'static str {
        match self {
            Layer::Deep => "Deep",
            Layer::Sea => "Sea",
            Layer::Air => "Air",
        }
    }
}

pub const LAYERS: [Layer; 3] = [Layer::Deep, Layer::Sea, Layer::Air];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub point: Point,
    pub layer: Layer,
}

/// Every cell of one layer of the board.
pub fn cells_of(layer: Layer) -> Vec<Cell> {
    BOARD.points().map(|point| Cell { point, layer }).collect()
}

/// The points that a piece covers, when it is pushed into the top left corner.
pub type Shape = HashSet<Point>;

/// The points that hold a #, in a drawing with a line for each row.
pub fn read_shape(drawing: &str) -> Shape {
    // `read_shape("...\n..#")` gives `{Point { x: 2, y: 1 }}`.
    // Lab (2 points): number the lines and their characters, and insert a Point for each #.
    let mut shape = Shape::new();
    for (y, row) in drawing.lines().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            if symbol == '#' {
                shape.insert(Point { x, y });
            }
        }
    }
    shape
}

/// The shape after a quarter turn clockwise.
pub fn turn(shape: &Shape) -> Shape {
    // `turn(&read_shape("#.\n##")) == read_shape("##\n#.")` gives `true`.
    // Lab (3 points): the bottom row becomes the left column, and each x becomes a y.
    let bottom = shape.iter().map(|point| point.y).max().unwrap_or(0);
    shape.iter().map(|point| Point { x: bottom - point.y, y: point.x }).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Submarine,
    Destroyer,
    Jet,
}

impl Kind {
    pub fn shape(self) -> Shape {
        match self {
            Kind::Submarine => read_shape("###"),
            Kind::Destroyer => read_shape("####"),
            Kind::Jet => read_shape(".#.\n###\n.#.\n.#."),
        }
    }

    pub fn layer(self) -> Layer {
        match self {
            Kind::Submarine => Layer::Deep,
            Kind::Destroyer => Layer::Sea,
            Kind::Jet => Layer::Air,
        }
    }
}

pub const FLEET: [Kind; 6] =
    [Kind::Submarine, Kind::Submarine, Kind::Destroyer, Kind::Destroyer, Kind::Jet, Kind::Jet];

/// A piece that has a place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ship {
    pub kind: Kind,
    pub cells: HashSet<Cell>,
}

/// Every way in which a piece can lie on an empty board.
pub fn places(kind: Kind, size: Size) -> Vec<Ship> {
    let layer = kind.layer();
    let mut ships = Vec::new();
    for shape in [turn(&kind.shape()), kind.shape()] {
        for corner in size.points() {
            let moved = |point: &Point| Point { x: corner.x + point.x, y: corner.y + point.y };
            if shape.iter().all(|point| size.contains(moved(point))) {
                let cells = shape.iter().map(|point| Cell { point: moved(point), layer });
                ships.push(Ship { kind, cells: cells.collect() });
            }
        }
    }
    ships
}

/// The places for a piece that share no cell with any of the ships.
pub fn free_places(kind: Kind, size: Size, ships: &[Ship]) -> Vec<Ship> {
    // `free_places(Kind::Submarine, Size { width: 4, height: 1 }, &[]).len()` gives `2`.
    // Lab (3 points): of all the places, keep those that are disjoint from every ship.
    let mut free = places(kind, size);
    free.retain(|place| ships.iter().all(|ship| ship.cells.is_disjoint(&place.cells)));
    free
}

/// Puts each piece on a free place, at random. `None` means that one found no room.
pub fn hide_ships(kinds: &[Kind], size: Size, rng: &mut GameRng) -> Option<Vec<Ship>> {
    // `hide_ships(&[Kind::Jet], Size { width: 2, height: 2 }, &mut GameRng::seed_from_u64(7))`
    // gives `None`.
    // Lab (2 points): for each kind in order, choose among its free places and push a clone.
    let mut ships = Vec::new();
    for &kind in kinds {
        let free = free_places(kind, size, &ships);
        let place = free.choose(rng)?;
        ships.push(place.clone());
    }
    Some(ships)
}

/// The three layers with their rulers, and these marks on them. A later mark covers an earlier.
pub fn draw(console: &Console, size: Size, marks: &[(Cell, char)]) -> String {
    let mut pictures = Vec::new();
    for (number, &layer) in LAYERS.iter().enumerate() {
        let mut grid = Grid::new(size, '.');
        for &(cell, mark) in marks {
            if cell.layer == layer {
                grid[cell.point] = mark;
            }
        }
        pictures.push(format!("   {number} {}\n{}", layer.name(), grid.with_rulers()));
    }
    format!("\n{}\n", console.side_by_side(&pictures))
}

/// A letter for each cell of each ship.
pub fn letters(ships: &[Ship]) -> Vec<(Cell, char)> {
    let mut marks = Vec::new();
    for ship in ships {
        let letter = match ship.kind {
            Kind::Submarine => 'S',
            Kind::Destroyer => 'D',
            Kind::Jet => 'J',
        };
        marks.extend(ship.cells.iter().map(|&cell| (cell, letter)));
    }
    marks
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let mut ships = hide_ships(&FLEET, BOARD, &mut rng).expect("the fleet fits on this board");
    console.say("How many more jets can you squeeze into the air?");
    loop {
        console.say(draw(console, BOARD, &letters(&ships)));
        let mut free = free_places(Kind::Jet, BOARD, &ships);
        if free.is_empty() {
            break;
        }
        let prompt = format!("Places left: {}. Put a jet over (x y, or quit):", free.len());
        let Some((x, y)) = console.ask_pair(&prompt) else { return };
        let cell = Cell { point: Point { x, y }, layer: Layer::Air };
        free.retain(|jet| jet.cells.contains(&cell));
        match free.choose(&mut rng) {
            Some(jet) => ships.push(jet.clone()),
            None => console.say("No jet fits over that cell."),
        }
    }
    console.say(format!("The air is full. Your score: {}.", ships.len() - FLEET.len()));
}

fn main() {
    gridquest::console::run(play);
}
