//! Chapter 6: Distance

#[allow(dead_code)]
#[path = "chapter5.rs"]
mod chapter5;
pub use chapter5::*;

/// The Chebyshev distance: the larger of the difference in x and the difference in y.
pub fn square_distance(a: Point, b: Point) -> usize {
    // `square_distance(Point { x: 3, y: 2 }, Point { x: 0, y: 6 })` gives `4`.
    // Lab (2 points): find both differences, whichever point comes first, and take the larger.
    let dx = a.x.abs_diff(b.x);
    let dy = a.y.abs_diff(b.y);
    dx.max(dy)
}

/// The Euclidean distance: the length of the straight line, rounded to a whole number.
pub fn round_distance(a: Point, b: Point) -> usize {
    // `round_distance(Point { x: 3, y: 2 }, Point { x: 0, y: 6 })` gives `5`.
    // Lab (3 points): use Pythagoras on the two differences, and round to the nearest at the end.
    let dx = a.x.abs_diff(b.x) as f64;
    let dy = a.y.abs_diff(b.y) as f64;
    let exact = (dx * dx + dy * dy).sqrt();
    exact.round() as usize
}

/// The character for a number from 0 to 9. A larger number gets a question mark.
pub fn digit(number: usize) -> char {
    char::from_digit(number as u32, 10).unwrap_or('?')
}

/// Only some rings are shown, so that the eye can follow them.
fn ring_mark(distance: usize) -> char {
    match distance {
        0 => '@',
        2 | 4 | 6 => digit(distance),
        _ => '.',
    }
}

fn show_rings(console: &mut Console, centre: Point, size: Size) {
    let mut square = vec![vec!['.'; size.width]; size.height];
    let mut round = square.clone();
    for cell in all_cells(size) {
        put(&mut square, cell, ring_mark(square_distance(centre, cell)));
        put(&mut round, cell, ring_mark(round_distance(centre, cell)));
    }
    console.say(format!("Square rings:\n{}", draw(&square)));
    console.say(format!("Round rings:\n{}", draw(&round)));
}

pub fn play(console: &mut Console) {
    let size = Size { width: 21, height: 13 };
    show_rings(console, Point { x: 10, y: 6 }, size);
    while let Some((x, y)) = console.ask_pair("Move the centre to (x y, or quit):") {
        let centre = Point { x, y };
        if is_on_board(centre, size) {
            show_rings(console, centre, size);
        } else {
            console.say(format!("{} is off the board.", name(centre)));
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
