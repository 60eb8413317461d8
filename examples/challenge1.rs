// Challenge 1: Nets

use gridquest::console::Console;

// Task 1: Rectangle (write, 2 points)
// After `let net = Rectangle { left: 2, top: 1, width: 4, height: 3 };`, `net.width` gives `4`.
// Define a struct `Rectangle` for a block of cells. It has four fields, each a `usize`: `left`
// and `top` are the x and y of its top left cell, and `width` and `height` count its columns and
// rows. A rectangle must be copied as freely as a number, since `play` hands the same one to
// several functions.

/// A block of cells. `Copy` is what lets it be passed twice, and `Copy` needs `Clone`.
#[derive(Debug, Clone, Copy)]
struct Rectangle {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

// End of task 1.

// Task 2: overlap (write, 3 points)
// After `let net = Rectangle { left: 0, top: 0, width: 4, height: 3 };
// let shoal = Rectangle { left: 3, top: 1, width: 5, height: 5 };`,
// `overlap(net, shoal)` gives `true`.
// Write a function `overlap` that takes two rectangles, and returns whether they share at least
// one cell. Rectangles that only lie side by side do not. No width or height is ever 0.

/// Two rectangles share a cell if they share a column and also a row.
fn overlap(a: Rectangle, b: Rectangle) -> bool {
    // `left + width` is the first column past a rectangle. Two rectangles share a column when each
    // starts before the other has ended. Testing their corners would miss two that form a cross.
    let share_a_column = a.left < b.left + b.width && b.left < a.left + a.width;
    let share_a_row = a.top < b.top + b.height && b.top < a.top + a.height;
    share_a_column && share_a_row
}

// End of task 2.

// Task 3: shared_cells (write, 3 points)
// After `let net = Rectangle { left: 0, top: 0, width: 4, height: 3 };
// let shoal = Rectangle { left: 3, top: 1, width: 5, height: 5 };`,
// `shared_cells(net, shoal)` gives `2`.
// Write a function `shared_cells` that takes two rectangles, and returns how many cells lie in
// both, as a `usize`. It is 0 if they do not overlap. You may want two methods that numbers have:
// `x.min(y)` is the smaller of x and y, and `x.max(y)` is the larger.

/// The shared cells are a rectangle too. It starts at the later start, and ends at the earlier end.
fn shared_cells(a: Rectangle, b: Rectangle) -> usize {
    // Without an overlap the end comes before the start, and a `usize` cannot go below 0.
    if overlap(a, b) {
        let columns = (a.left + a.width).min(b.left + b.width) - a.left.max(b.left);
        let rows = (a.top + a.height).min(b.top + b.height) - a.top.max(b.top);
        columns * rows
    } else {
        0
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

/// Asks where to throw the net, and returns how many fish it catches.
fn throw(console: &mut Console, shoal: Rectangle) -> usize {
    let left = console.ask_number_in("Left edge of the net (x)?", 0..60, 10);
    let top = console.ask_number_in("Top edge of the net (y)?", 0..15, 3);
    let net = Rectangle { left, top, width: 20, height: 6 };
    let fish = shared_cells(net, shoal);
    if overlap(net, shoal) {
        console.say(format!("Fish in the net: {fish}"));
    } else {
        console.say("The net comes up empty.");
    }
    fish
}

pub fn play(console: &mut Console) {
    // The seed is a number that differs from game to game, and % is the remainder of a division.
    let seed = (console.seed() % 1000) as usize;
    let shoal = Rectangle { left: seed * 3 % 41, top: seed % 10, width: 20, height: 6 };
    console.say("A shoal of 120 fish, 20 wide and 6 high, hides in an ocean of 60 by 15.");
    console.say("Your net is the same size. You have four throws, and the best one counts.");

    let first = throw(console, shoal);
    let second = throw(console, shoal);
    let third = throw(console, shoal);
    let fourth = throw(console, shoal);
    let best = first.max(second).max(third).max(fourth);
    console.say(format!("You keep {best} fish. The shoal was at ({}, {}).", shoal.left, shoal.top));
}

fn main() {
    gridquest::console::run(play);
}
