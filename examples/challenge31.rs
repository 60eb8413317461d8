// Challenge 31: The Mandelbrot set

use std::sync::mpsc;
use std::thread;

use gridquest::console::Console;

/// A part of the plane: its middle, and its width.
#[derive(Debug, Clone, Copy)]
struct Patch {
    x: f64,
    y: f64,
    width: f64,
}

// Task 1: paint (write, 3 points)
// `paint(3, 2, |row| "#".repeat(row))` gives `["", "#", "##"]`.
// Write a function `paint` that takes a height and a number of threads, both `usize`s above 0, and
// then a closure, which is given the `usize` number of a row and returns a `String`. Return a `Vec`
// of all the rows, from row 0 on, each made once. Share them among at most that many threads, which
// work at the same time. The closure may borrow local variables, and cannot be cloned.

/// The threads share one closure by reference, so it must be `Sync`. It need not be `Send`.
fn paint(height: usize, threads: usize, row: impl Fn(usize) -> String + Sync) -> Vec<String> {
    let numbers: Vec<usize> = (0..height).collect();
    thread::scope(|scope| {
        let mut handles = Vec::new();
        // Rounding down would leave some rows over, for one thread too many.
        for share in numbers.chunks(height.div_ceil(threads)) {
            handles.push(scope.spawn(|| share.iter().map(|&y| row(y)).collect::<Vec<String>>()));
        }
        // Only now do we wait. The handles are in order, so the rows are too.
        handles.into_iter().flat_map(|handle| handle.join().unwrap()).collect()
    })
}

// End of task 1.

// Task 2: scout (write, 3 points)
// After `let patch = Patch { x: 0.0, y: 0.0, width: 4.0 };`,
// `scout(vec![patch], |_| 9).recv()` gives `Ok((0, 9))`.
// Write a function `scout` that takes a `Vec<Patch>`, and a plain function of the type
// `fn(Patch) -> usize`, which rates a patch. Rate each patch on a thread of its own. Do not wait
// for them: return at once, with the receiving end of a channel. For each patch, a tuple comes out
// of it: the patch's index, and its rating. They may come in any order.

/// A scope would wait. These threads outlive the call, so they must own all that they use.
fn scout(patches: Vec<Patch>, rate: fn(Patch) -> usize) -> mpsc::Receiver<(usize, usize)> {
    let (sender, receiver) = mpsc::channel();
    for (index, patch) in patches.into_iter().enumerate() {
        let sender = sender.clone();
        // If the caller has dropped the receiver, `send` fails, and no harm is done.
        thread::spawn(move || sender.send((index, rate(patch))));
    }
    // The first sender is dropped here, so the channel closes when the last thread ends.
    receiver
}

// End of task 2.

// Task 3: census (fix, 2 points)
// `census(vec![String::from("#.#"), String::from("..#")], |symbol| symbol == '#')` gives `3`.
// `census` counts the characters of a picture that pass a test, with a thread for each row. It does
// not compile. Fix it, and keep its signature and its threads.

fn census(rows: Vec<String>, test: fn(char) -> bool) -> usize {
    use std::sync::{Arc, Mutex};

    // `Rc` and `RefCell` keep their counts in a way that is safe on one thread only. `Arc` and
    // `Mutex` do the same two jobs for many. Each thread could also return its count to `join`.
    let total = Arc::new(Mutex::new(0));
    let mut handles = Vec::new();
    for row in rows {
        let total = Arc::clone(&total);
        let job = move || {
            let count = row.chars().filter(|&symbol| test(symbol)).count();
            *total.lock().unwrap() += count;
        };
        handles.push(thread::spawn(job));
    }
    for handle in handles {
        handle.join().unwrap();
    }
    *total.lock().unwrap()
}

// End of task 3.

// The rest is the toy. It compiles when your tasks are done.

const WIDTH: usize = 64;
const HEIGHT: usize = 22;
const QUARTERS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];

/// Squares a point and adds the first one, again and again. The sooner it flies off, the lighter.
fn shade(x: f64, y: f64) -> char {
    let (mut a, mut b) = (x, y);
    for step in 0..200_usize {
        if a * a + b * b > 4.0 {
            return [' ', ' ', '.', '.', ':', '-', '+', '*'][(step + 1).ilog2() as usize];
        }
        (a, b) = (a * a - b * b + x, 2.0 * a * b + y);
    }
    '#'
}

fn draw_row(patch: Patch, row: usize) -> String {
    let step = patch.width / WIDTH as f64;
    // A character is about twice as high as it is wide.
    let y = patch.y + (row as f64 - HEIGHT as f64 / 2.0) * step * 2.0;
    let left = patch.x - patch.width / 2.0;
    (0..WIDTH).map(|column| shade(left + column as f64 * step, y)).collect()
}

/// How often the shade changes along the rows.
fn detail(patch: Patch) -> usize {
    let changes = |row: String| row.as_bytes().windows(2).filter(|two| two[0] != two[1]).count();
    (0..HEIGHT).map(|row| changes(draw_row(patch, row))).sum()
}

fn quarters(Patch { x, y, width }: Patch) -> Vec<Patch> {
    let (dx, dy) = (width / 4.0, width / 2.0 * HEIGHT as f64 / WIDTH as f64);
    let middles = [(x - dx, y - dy), (x + dx, y - dy), (x - dx, y + dy), (x + dx, y + dy)];
    middles.into_iter().map(|(x, y)| Patch { x, y, width: width / 2.0 }).collect()
}

/// The picture, how much of it is in the set, and each quarter's index and detail.
fn explore(patch: Patch) -> (Vec<String>, usize, Vec<(usize, usize)>) {
    if cfg!(target_family = "wasm") {
        // A web page cannot start threads.
        let rows: Vec<String> = (0..HEIGHT).map(|row| draw_row(patch, row)).collect();
        let inside = rows.concat().matches('#').count();
        return (rows, inside, quarters(patch).into_iter().map(detail).enumerate().collect());
    }
    let reports = scout(quarters(patch), detail);
    let rows = paint(HEIGHT, 4, |row| draw_row(patch, row));
    let inside = census(rows.clone(), |symbol| symbol == '#');
    let mut reports: Vec<(usize, usize)> = reports.iter().collect();
    reports.sort();
    (rows, inside, reports)
}

pub fn play(console: &mut Console) {
    let mut patch = Patch { x: -0.6, y: 0.0, width: 3.2 };
    loop {
        let (rows, inside, reports) = explore(patch);
        console.say(rows.join("\n"));
        console.say(format!("{inside} of these points are in the set. The scouts report:"));
        for (index, detail) in reports {
            console.say(format!("  {}. {}: {detail} edges", index + 1, QUARTERS[index]));
        }
        let mut choice = console.ask_number("Zoom in on which quarter (0 to stop)?", 0);
        while choice > QUARTERS.len() {
            choice = console.ask_number("Sorry, there are only 4. Which?", 0);
        }
        if choice == 0 {
            return;
        }
        patch = quarters(patch)[choice - 1];
    }
}

fn main() {
    gridquest::console::run(play);
}
