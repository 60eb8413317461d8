// Challenge 13: Lights out

use std::collections::HashSet;
use std::hash::Hash;

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: Lamp (write, 1 point)
// After `let lamp = Lamp { x: 1, y: 2 };`, `HashSet::from([lamp, lamp]).len()` gives `1`.
// Define a struct `Lamp` with two `usize` fields, `x` and `y`. A lamp must be copied as freely as a
// number, and must be able to go into a `HashSet`.

/// A set needs `Hash` to know where to look, and `Eq` to know whether it has found the item.
/// `Eq` builds on `PartialEq`, as `Copy` does on `Clone`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Lamp {
    x: usize,
    y: usize,
}

// End of task 1.

// Task 2: cross (write, 2 points)
// `cross(Lamp { x: 0, y: 0 }, 5).len()` gives `3`.
// Write a function `cross` that takes a lamp, and then the side of the square board that it is on,
// as a `usize`. It returns a `HashSet` of that lamp and its neighbours to the left, to the right,
// above and below. Leave out any that would be off the board, whose x and y count from 0.

/// Each neighbour is tested before it is made, since a `usize` cannot go below 0. You could also
/// go through the whole board, and keep the lamps at a Manhattan distance of 0 or 1.
fn cross(lamp: Lamp, side: usize) -> HashSet<Lamp> {
    let Lamp { x, y } = lamp;
    let mut lamps = HashSet::from([lamp]);
    if x > 0 {
        lamps.insert(Lamp { x: x - 1, y });
    }
    if y > 0 {
        lamps.insert(Lamp { x, y: y - 1 });
    }
    if x + 1 < side {
        lamps.insert(Lamp { x: x + 1, y });
    }
    if y + 1 < side {
        lamps.insert(Lamp { x, y: y + 1 });
    }
    lamps
}

// End of task 2.

// Task 3: press (write, 2 points)
// After `let mut lit = HashSet::from([Lamp { x: 0, y: 0 }]);
// press(&mut lit, Lamp { x: 0, y: 0 }, 5);`, `lit.len()` gives `2`.
// Write a function `press` that takes a mutable reference to the set of lamps that are lit, then a
// lamp, and then the side of the board. It returns nothing. Each lamp of that lamp's cross goes out
// if it was lit, and lights up if it was not.

/// A set has no "off": a lamp is lit if it is in the set. The order of the cross does not matter.
fn press(lit: &mut HashSet<Lamp>, pressed: Lamp, side: usize) {
    // What is left is in one of the two sets but not in both: their `symmetric_difference`.
    for lamp in cross(pressed, side) {
        if lit.contains(&lamp) {
            lit.remove(&lamp);
        } else {
            lit.insert(lamp);
        }
    }
}

// End of task 3.

// Task 4: hints (debug, 3 points)
// `hints(&['a', 'b', 'a'])` gives `{'b'}`.
// The game makes its puzzle by pressing lamps on a dark board, and a second press of a lamp undoes
// the first. So from all the presses so far, `hints` can work out which lamps to press to make the
// board dark again. A player reports: "The hints nearly always work. But once I dithered for a
// while, and then followed them to the end. They ran out, and some lamps were still lit."

/// The bug was to count a lamp as undone for good after its second press. A third press undoes the
/// second, so what matters is whether a lamp has been pressed an odd number of times.
fn hints<T: Copy + Eq + Hash>(presses: &[T]) -> HashSet<T> {
    let mut odd = HashSet::new();
    for &lamp in presses {
        if odd.contains(&lamp) {
            odd.remove(&lamp);
        } else {
            odd.insert(lamp);
        }
    }
    odd
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

const SIDE: usize = 5;

/// A # for each lit lamp, and brackets round each that is marked.
fn draw(lit: &HashSet<Lamp>, marked: &HashSet<Lamp>) -> String {
    let mut picture = String::from("\n   0  1  2  3  4\n");
    for y in 0..SIDE {
        picture.push_str(&format!("{y} "));
        for x in 0..SIDE {
            let lamp = Lamp { x, y };
            let symbol = if lit.contains(&lamp) { '#' } else { '.' };
            let (left, right) = if marked.contains(&lamp) { ('[', ']') } else { (' ', ' ') };
            picture.push_str(&format!("{left}{symbol}{right}"));
        }
        picture.push('\n');
    }
    picture
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut lit = HashSet::new();
    let mut presses = Vec::new();
    for _ in 0..5 {
        let lamp = Lamp { x: rng.random_range(0..SIDE), y: rng.random_range(0..SIDE) };
        press(&mut lit, lamp, SIDE);
        presses.push(lamp);
    }

    console.say("Put out every #. A press switches a lamp and its four neighbours.");
    let wants_hints = console.ask_yes_or_no("Mark the lamps to press?");
    while !lit.is_empty() {
        let marked = if wants_hints { hints(&presses) } else { HashSet::new() };
        console.say(draw(&lit, &marked));
        let Some((x, y)) = console.ask_pair("Press which lamp (x y, or quit)?") else { return };
        if x < SIDE && y < SIDE {
            let lamp = Lamp { x, y };
            press(&mut lit, lamp, SIDE);
            presses.push(lamp);
        } else {
            console.say("Both x and y go from 0 to 4.");
        }
    }
    console.say("All the lights are out. Good night!");
}

fn main() {
    gridquest::console::run(play);
}
