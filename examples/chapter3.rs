//! Chapter 3: The raw ocean

#[allow(dead_code)]
#[path = "chapter2.rs"]
mod chapter2;
pub use chapter2::*;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The random number generator of all our games.
pub type GameRng = Xoshiro256PlusPlus;

/// A list of rows, each a list of characters. The cell (x, y) is `ocean[y][x]`.
pub type Ocean = Vec<Vec<char>>;

/// A generator that always gives the same numbers for the same seed.
pub fn new_rng(seed: u64) -> GameRng {
    GameRng::seed_from_u64(seed)
}

/// One of the two kinds of wave, each as likely as the other.
pub fn wave(rng: &mut GameRng) -> char {
    if rng.random_bool(0.5) { '~' } else { '`' }
}

/// An ocean of this size, with a wave of its own in every cell.
pub fn new_ocean(size: Size, rng: &mut GameRng) -> Ocean {
    // After `let ocean = new_ocean(Size { width: 4, height: 2 }, &mut new_rng(7));`,
    // `ocean[0].len()` gives `4`.
    // Lab (3 points): make size.height rows, and call wave for each cell of each row.
    let mut ocean = Vec::new();
    for _ in 0..size.height {
        let mut row = Vec::new();
        for _ in 0..size.width {
            row.push(wave(rng));
        }
        ocean.push(row);
    }
    ocean
}

/// Writes a mark into one cell. The point must be on the board.
pub fn put(ocean: &mut Ocean, point: Point, mark: char) {
    // After `let mut ocean = vec![vec!['~', '~']]; put(&mut ocean, Point { x: 1, y: 0 }, '$');`,
    // `ocean` gives `[['~', '$']]`.
    // Lab (2 points): pick the row first, and then the cell in it.
    ocean[point.y][point.x] = mark;
}

/// Shows each row in the debug format, as a programmer would look at it.
fn show_raw(console: &mut Console, ocean: &Ocean) {
    for row in ocean {
        console.say(format!("{row:?}"));
    }
}

pub fn play(console: &mut Console) {
    let size = Size { width: 10, height: 4 };
    let mut rng = new_rng(console.seed());
    let mut ocean = new_ocean(size, &mut rng);
    show_raw(console, &ocean);

    let x = console.ask_number_in("Put a buoy at which x?", 0..size.width, 7);
    let y = console.ask_number_in("And which y?", 0..size.height, 1);
    put(&mut ocean, Point { x, y }, '@');
    show_raw(console, &ocean);
}

fn main() {
    gridquest::console::run(play);
}
