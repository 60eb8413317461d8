// Challenge 6: Darts

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The picture of the board is this many cells wide and high.
const SIDE: usize = 15;

/// The x of the middle of the board, and also its y.
const BULL: f64 = 7.0;

// Task 1: Dart (write, 1 point)
// After `let dart = Dart { x: 6.5, y: -1.0 };`, `dart.x` gives `6.5`.
// Define a struct `Dart` for the place where a dart has landed. Its fields are `x` and `y`. A dart
// can land between cells, or off the board, so both are `f64`. It must be `Copy`.

/// Where a dart has landed. It could derive `PartialEq`, but not `Eq`, which `f64` lacks.
#[derive(Debug, Clone, Copy)]
struct Dart {
    x: f64,
    y: f64,
}

// End of task 1.

// Task 2: score (write, 2 points)
// `score(Dart { x: 7.0, y: 9.5 })` gives `25`.
// Write a function `score` that takes a dart, and returns its points as a `usize`. They depend on
// its exact Euclidean distance from the bull, at (7.0, 7.0). Up to 1 away scores 50, up to 3 scores
// 25, up to 5 scores 10, up to 7 scores 5, and further out scores nothing. A dart that is exactly
// on a line gets the higher score.

/// The rings are tried from the inside out, so the first that holds the dart is its best.
fn score(dart: Dart) -> usize {
    // An `f64` has a sign, and squaring removes it, so a plain subtraction is safe here.
    let dx = dart.x - BULL;
    let dy = dart.y - BULL;
    // The distance stays an `f64`. Rounding it would give 50 to a dart that is 1.4 away.
    let distance = (dx * dx + dy * dy).sqrt();
    // A chain of `if` and `else if` would do as well as this table.
    for (radius, points) in [(1.0, 50), (3.0, 25), (5.0, 10), (7.0, 5)] {
        if distance <= radius {
            return points;
        }
    }
    0
}

// End of task 2.

// Task 3: average (write, 3 points)
// `average(&[Dart { x: 1.0, y: 0.0 }, Dart { x: 4.0, y: 8.0 }])`
// gives `Some(Dart { x: 2.5, y: 4.0 })`.
// Write a function `average` that takes a slice of darts, and returns the middle of the group: a
// dart whose x is the average of their xs, and whose y is the average of their ys. An empty slice
// has no middle, so the result is an `Option`.

/// The middle of a group of darts, or `None` if there are none.
fn average(darts: &[Dart]) -> Option<Dart> {
    // Dividing 0.0 by 0.0 does not panic. It gives NaN, which stands for "not a number".
    if darts.is_empty() {
        return None;
    }
    let mut sum_x = 0.0;
    let mut sum_y = 0.0;
    for dart in darts {
        sum_x += dart.x;
        sum_y += dart.y;
    }
    // The count is cast to `f64`, and not the sums to `usize`, which would lose their fractions.
    let count = darts.len() as f64;
    Some(Dart { x: sum_x / count, y: sum_y / count })
}

// End of task 3.

// Task 4: nearest_cell (debug, 2 points)
// `nearest_cell(2.6, 4.2)` gives `Some((3, 4))`.
// `nearest_cell` rounds the x and y of a dart to the nearest cell, or returns `None` if that cell
// is outside the picture. A player writes: "One of my darts flew so wide that it hit the wall. But
// there it was in the picture, stuck in the edge of the board!" Find the bug, and fix it.

/// The cell in which a dart is drawn, or `None` if it is outside the picture.
fn nearest_cell(x: f64, y: f64) -> Option<(usize, usize)> {
    let x = x.round();
    let y = y.round();
    // A cast to `usize` turns each negative number into 0, so the sign is tested before the cast.
    // It is tested after rounding, because a dart at -0.25 does belong in cell 0.
    if x < 0.0 || y < 0.0 {
        return None;
    }
    let column = x as usize;
    let row = y as usize;
    if column < SIDE && row < SIDE { Some((column, row)) } else { None }
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

/// The character for the ring that a cell is in.
fn ring_mark(x: usize, y: usize) -> char {
    match score(Dart { x: x as f64, y: y as f64 }) {
        50 => '@',
        25 => 'o',
        10 => ':',
        5 => '.',
        _ => ' ',
    }
}

/// The board, with an X for each dart.
fn draw(darts: &[Dart]) -> String {
    let mut text = String::from("  ");
    for x in 0..SIDE {
        text.push_str(&format!("{x:>3}"));
    }
    for y in 0..SIDE {
        let mut line = format!("\n{y:>2}");
        for x in 0..SIDE {
            let mut mark = ring_mark(x, y);
            for &dart in darts {
                if nearest_cell(dart.x, dart.y) == Some((x, y)) {
                    mark = 'X';
                }
            }
            line.push_str(&format!("{mark:>3}"));
        }
        text.push_str(line.trim_end());
    }
    text
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let wind_x = rng.random_range(-5.0..5.0);
    let wind_y = rng.random_range(-5.0..5.0);
    console.say("Darts on deck, in a steady wind. The bull is at 7 7. You have three rounds.");

    let mut total = 0;
    let mut rounds_left = 3;
    while let Some((aim_x, aim_y)) = console.ask_pair("Aim three darts at (x y, or quit):") {
        if aim_x >= SIDE || aim_y >= SIDE {
            console.say("Aim at the board. Both x and y go from 0 to 14.");
            // `continue` skips the rest of the loop's body.
            continue;
        }
        let mut darts = Vec::new();
        for _ in 0..3 {
            let x = aim_x as f64 + wind_x + rng.random_range(-1.5..1.5);
            let y = aim_y as f64 + wind_y + rng.random_range(-1.5..1.5);
            darts.push(Dart { x, y });
            total += score(Dart { x, y });
        }
        console.say(draw(&darts));
        // `{:.1}` shows one digit after the point.
        let coach = match average(&darts) {
            Some(middle) => format!("They landed around ({:.1}, {:.1}).", middle.x, middle.y),
            None => String::from("You threw no darts."),
        };
        console.say(format!("{coach} Your score is {total}."));
        rounds_left -= 1;
        if rounds_left == 0 {
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
