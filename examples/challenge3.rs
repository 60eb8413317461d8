// Challenge 3: Falling sand

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: Tank (write, 2 points)
// After `let tank = Tank { rows: vec![vec!['.', 'o']], spilled: 0 };`,
// `tank.rows[0][1]` gives `'o'`.
// Define a struct `Tank` with two fields. `rows` owns a list of rows, from the top down, and each
// row is a list of characters: `'.'` for an empty cell, and `'o'` for a grain of sand. `spilled`
// is a `usize` that counts the grains that did not get in. The chapter's alias `Ocean` is not in
// this file, so write the type out.

/// A tank of sand. It owns its rows, so it cannot be `Copy`: to pass it is to move it.
struct Tank {
    rows: Vec<Vec<char>>,
    spilled: usize,
}

// End of task 1.

// Task 2: pour (write, 4 points)
// After `let mut tank = Tank { rows: vec![vec!['.', '.'], vec!['o', '.']], spilled: 0 };
// pour(&mut tank, 0);`, `tank.rows` gives `[['.', '.'], ['o', 'o']]`.
// Write a function `pour` that takes a tank and the x of one of its columns, and changes the
// caller's tank by pouring in one grain. If the top cell of that column holds sand, the grain is
// spilled. Otherwise it starts in that cell. Again and again it moves down one row, to the first
// of these cells that is in the tank and empty: straight below, below and to the left, below and
// to the right. When it cannot move, it stays. Tanks come in all sizes, from one cell up.

/// Pours in one grain. With `&mut` the caller keeps the tank; a plain `Tank` would move in here.
fn pour(tank: &mut Tank, column: usize) {
    if tank.rows[0][column] == 'o' {
        tank.spilled += 1;
        return;
    }
    // Only the grain's last place is written, so there is no trail to rub out. It would also do
    // to loop over the rows with `for`, and return as soon as the grain is stuck.
    let mut x = column;
    let mut y = 0;
    let mut is_falling = true;
    while is_falling && y + 1 < tank.rows.len() {
        let below = &tank.rows[y + 1];
        // `&&` stops at the first false condition, so no index past a wall is ever tried.
        if below[x] == '.' {
            y += 1;
        } else if x > 0 && below[x - 1] == '.' {
            x -= 1;
            y += 1;
        } else if x + 1 < below.len() && below[x + 1] == '.' {
            x += 1;
            y += 1;
        } else {
            is_falling = false;
        }
    }
    tank.rows[y][x] = 'o';
}

// End of task 2.

// Task 3: without_full_rows (fix, 2 points)
// `without_full_rows(vec![vec!['.', 'o'], vec!['o', 'o']])` gives `[['.', 'o']]`.
// `without_full_rows` takes ownership of some rows, and should return those that are not full of
// sand, in their order. It does not compile. The compiler will suggest a clone, but no row needs
// to be copied: fix it without one. You may change its helper, `is_full`.

/// This only reads the row, so it borrows it. With a `Vec<char>` parameter the row would move in
/// here and be dropped, and the caller would have nothing left to keep.
fn is_full(row: &[char]) -> bool {
    for &cell in row {
        if cell == '.' {
            return false;
        }
    }
    true
}

/// The rows that still have room. Each moves to the new list, and none is copied.
fn without_full_rows(rows: Vec<Vec<char>>) -> Vec<Vec<char>> {
    let mut kept = Vec::new();
    for row in rows {
        if !is_full(&row) {
            kept.push(row);
        }
    }
    kept
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const WIDTH: usize = 10;
const HEIGHT: usize = 4;

fn empty_rows(count: usize) -> Vec<Vec<char>> {
    // With a semicolon, `vec![item; count]` is a list of that many clones of the item.
    vec![vec!['.'; WIDTH]; count]
}

fn show(console: &mut Console, tank: &Tank) {
    for row in &tank.rows {
        let mut line = String::new();
        for cell in row {
            line = format!("{line}{cell}");
        }
        console.say(format!("|{line}|"));
    }
    console.say("+0123456789+");
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut tank = Tank { rows: empty_rows(HEIGHT), spilled: 0 };
    let mut score = 0;
    console.say("You have six scoops of sand. Each row that you fill drains away, and scores.");

    for _ in 0..6 {
        let grains = if rng.random_bool(0.5) { 7 } else { 13 };
        let x = console.ask_number_in(&format!("Pour {grains} grains at which x?"), 0..WIDTH, 4);
        for _ in 0..grains {
            pour(&mut tank, x);
        }
        show(console, &tank);

        // The rows move out of the tank, so it must get new ones before it is used again.
        let kept = without_full_rows(tank.rows);
        let drained = HEIGHT - kept.len();
        tank.rows = empty_rows(drained);
        for row in kept {
            tank.rows.push(row);
        }
        score += drained;
        console.say(format!("Rows drained: {score}. Grains spilled: {}.", tank.spilled));
    }
}

fn main() {
    gridquest::console::run(play);
}
