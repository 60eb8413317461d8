//! Chapter 5: Hiding the chests

#[allow(dead_code)]
#[path = "chapter4.rs"]
mod chapter4;
pub use chapter4::*;

use rand::RngExt;

/// Every cell of the board, row by row.
pub fn all_cells(size: Size) -> Vec<Point> {
    // `all_cells(Size { width: 2, height: 1 })`
    // gives `[Point { x: 0, y: 0 }, Point { x: 1, y: 0 }]`.
    // Lab (2 points): row 0 from left to right, then row 1, and so on.
    let mut cells = Vec::new();
    for y in 0..size.height {
        for x in 0..size.width {
            cells.push(Point { x, y });
        }
    }
    cells
}

/// Random places for the chests, no two alike, or `None` if there are more chests than cells.
pub fn hide_chests(count: usize, size: Size, rng: &mut GameRng) -> Option<Vec<Point>> {
    // `hide_chests(1, Size { width: 1, height: 1 }, &mut new_rng(7))`
    // gives `Some([Point { x: 0, y: 0 }])`.
    // Lab (4 points): put all the cells in a hat, and draw count of them out at random.
    let mut hat = all_cells(size);
    if count > hat.len() {
        return None;
    }
    let mut chests = Vec::new();
    for _ in 0..count {
        let index = rng.random_range(0..hat.len());
        chests.push(hat.remove(index));
    }
    Some(chests)
}

/// Draws the ocean with a $ on each chest, and leaves the ocean itself as it is.
pub fn reveal(ocean: &Ocean, chests: &[Point]) -> String {
    let mut copy = ocean.clone();
    for &chest in chests {
        put(&mut copy, chest, '$');
    }
    draw(&copy)
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    let ocean = new_ocean(OCEAN, &mut rng);
    loop {
        let count = console.ask_number("How many chests?", 3);
        match hide_chests(count, OCEAN, &mut rng) {
            Some(chests) => console.say(reveal(&ocean, &chests)),
            None => console.say(format!("The ocean has no room for {count} chests.")),
        }
        if !console.ask_yes_or_no("Hide them again?") {
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
