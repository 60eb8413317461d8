//! Chapter 1: Coordinates

pub use gridquest::console::Console;

/// One cell. From (0, 0) at the top left, x runs right and y runs down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

/// How many columns and rows a board has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// The board of Sonar Treasure Hunt.
pub const OCEAN: Size = Size { width: 60, height: 15 };

/// Is this point one of the board's cells?
pub fn is_on_board(point: Point, size: Size) -> bool {
    // `is_on_board(Point { x: 60, y: 3 }, Size { width: 60, height: 15 })` gives `false`.
    // Lab (2 points): compare x with the width, and y with the height.
    point.x < size.width && point.y < size.height
}

/// The same cell with its row counted from the other edge. The point must be on the board.
pub fn flip(point: Point, size: Size) -> Point {
    // `flip(Point { x: 3, y: 0 }, Size { width: 60, height: 15 })` gives `Point { x: 3, y: 14 }`.
    // Lab (2 points): keep x. Row 0 becomes the last row, and the last row becomes row 0.
    let last_row = size.height - 1;
    Point { x: point.x, y: last_row - point.y }
}

/// A point as people write it: "(3, 4)".
pub fn name(point: Point) -> String {
    // `name(Point { x: 3, y: 4 })` gives `"(3, 4)"`.
    // Lab (1 point): x and then y, in brackets, with a comma and a space between them.
    format!("({}, {})", point.x, point.y)
}

/// A board of dots with an @ on the point, which must be on the board.
pub fn plot(point: Point, size: Size) -> String {
    let dots = ".".repeat(size.width);
    let above = format!("{dots}\n").repeat(point.y);
    let left = ".".repeat(point.x);
    let right = ".".repeat(size.width - 1 - point.x);
    let below = format!("\n{dots}").repeat(size.height - 1 - point.y);
    format!("{above}{left}@{right}{below}")
}

pub fn play(console: &mut Console) {
    let x = console.ask_number_in("Which column (x)?", 0..OCEAN.width, 8);
    let y = console.ask_number_in("Which row (y)?", 0..OCEAN.height, 3);
    let point = Point { x, y };
    let maths = flip(point, OCEAN);
    console.say(plot(point, OCEAN));
    console.say(format!("The @ is at {}.", name(point)));
    console.say(format!("On maths axes it is at {}.", name(maths)));

    let next = Point { x: x + 1, y: y + 1 };
    if is_on_board(next, OCEAN) {
        console.say(format!("One step right and down is {}.", name(next)));
    } else {
        console.say(format!("One step right and down, {} is off the board.", name(next)));
    }
}

fn main() {
    gridquest::console::run(play);
}
