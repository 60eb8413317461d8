// Challenge 24: Lost in the fog

use std::fmt;

use gridquest::console::Console;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Debug, Clone)]
struct Landmark {
    name: String,
    cell: Point,
}

/// The Manhattan distance.
fn distance(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

// Task 1: nearest (fix, 2 points)
// After `let landmarks = [Landmark { name: String::from("oak"), cell: Point::new(3, 4) }];`,
// `nearest(&landmarks, Point::new(0, 0)).unwrap().name` gives `"oak"`.
// `nearest` should return a reference to the landmark that is nearest to a cell, or `None` if there
// are none. In a tie, any of the nearest will do. It does not compile. Fix it, keep its signature,
// and copy no landmark.

fn nearest(landmarks: &[Landmark], from: Point) -> Option<&Landmark> {
    // A sorted copy is dropped when the function returns, so no reference into it may leave. The
    // caller's slice lives on, and `iter` gives references into that. A `for` loop would do too.
    landmarks.iter().min_by_key(|landmark| distance(landmark.cell, from))
}

// End of task 1.

// Task 2: signpost (fix, 1 point)
// After `let oak = Landmark { name: String::from("oak"), cell: Point::new(3, 4) };`,
// `signpost(&oak, Point::new(0, 0))` gives `"Steps to the oak: 7."`.
// `signpost` does not compile either, with the same error. But here the fix is a different one.
// Keep both messages as they are. You may change the signature, apart from its parameters.

/// `format!` makes new text, which is part of nothing that was borrowed. So the caller must own it.
fn signpost(landmark: &Landmark, from: Point) -> String {
    let steps = distance(landmark.cell, from);
    if steps == 0 {
        // A literal could be returned as a `&str`, but a function has only one return type.
        return String::from("You have found it!");
    }
    format!("Steps to the {}: {steps}.", landmark.name)
}

// End of task 2.

// Task 3: Viewport (write, 3 points)
// After `let mut view = Viewport::new(Grid::new(Size::new(40, 14), '.'), Size::new(5, 3));
// view.move_to(Point::new(10, 0));`, `view.top_left()` gives `Point { x: 8, y: 0 }`.
// Define a struct `Viewport`, with any fields you like, and three functions in its `impl`. `new`
// takes a world, a `Grid<char>`, by value, and then the `Size` of the view, which is never larger
// than the world. The player starts at (0, 0). The method `move_to` takes a `Point` of the world,
// and puts the player there. The method `top_left` returns the `Point` of the world at the view's
// top left corner. The view has `width / 2` columns to the left of the player, and `height / 2`
// rows above, except that it stops at each edge of the world.

/// The corner is not stored. It is worked out from the player, so it can never be out of date.
struct Viewport {
    world: Grid<char>,
    size: Size,
    player: Point,
}

/// Where the view starts along one axis. Both axes follow the same rule, so it is written once.
fn view_start(player: usize, view: usize, world: usize) -> usize {
    // `saturating_sub` stops at 0, which is the near edge. `min` sees to the far one.
    player.saturating_sub(view / 2).min(world - view)
}

impl Viewport {
    fn new(world: Grid<char>, size: Size) -> Viewport {
        Viewport { world, size, player: Point::new(0, 0) }
    }

    fn move_to(&mut self, cell: Point) {
        self.player = cell;
    }

    fn top_left(&self) -> Point {
        let x = view_start(self.player.x, self.size.width, self.world.size().width);
        let y = view_start(self.player.y, self.size.height, self.world.size().height);
        Point::new(x, y)
    }
}

// End of task 3.

// Task 4: Display (write, 2 points)
// After `let view = Viewport::new(Grid::new(Size::new(40, 14), '.'), Size::new(3, 1));`,
// `view.to_string().trim_end()` gives `"+---+\n|@..|\n+---+"`.
// Implement `Display` for `Viewport`. It shows a line for each row in view, with a `|` at each end,
// and an `@` in place of the player's cell. Above and below comes a line with a `-` for each
// column, and a `+` at each end. A line break after the last line is up to you.

// Writing straight to `f` needs no `String` for the whole picture, though one would work too.
impl fmt::Display for Viewport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let corner = self.top_left();
        let border = "-".repeat(self.size.width);
        writeln!(f, "+{border}+")?;
        for y in corner.y..corner.y + self.size.height {
            write!(f, "|")?;
            for x in corner.x..corner.x + self.size.width {
                let cell = Point::new(x, y);
                let symbol = if cell == self.player { '@' } else { self.world[cell] };
                write!(f, "{symbol}")?;
            }
            writeln!(f, "|")?;
        }
        // By custom there is no line break at the end, since `println!` adds one.
        write!(f, "+{border}+")
    }
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

const MOOR: Size = Size::new(40, 14);

/// Where a line of moves leads, or `None` if it has another letter. The edge stops a move.
fn walk(start: Point, line: &str) -> Option<Point> {
    let mut cell = start;
    for letter in line.chars() {
        let index = "rldu".find(letter)?;
        match Direction::STRAIGHT[index].step(cell) {
            Some(next) if MOOR.contains(next) => cell = next,
            _ => {}
        }
    }
    Some(cell)
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut moor = Grid::from_fn(MOOR, |_| if rng.random_ratio(1, 6) { '"' } else { ' ' });
    let mut landmarks = Vec::new();
    for (name, letter) in [("well", 'W'), ("tower", 'T'), ("inn", 'I')] {
        let cell = Point::new(rng.random_range(1..MOOR.width), rng.random_range(1..MOOR.height));
        moor[cell] = letter;
        landmarks.push(Landmark { name: name.to_string(), cell });
    }

    let mut viewport = Viewport::new(moor, Size::new(15, 5));
    let mut player = Point::new(0, 0);
    console.say("Find the well (W), the tower (T) and the inn (I), and stop on each.");
    while let Some(landmark) = nearest(&landmarks, player) {
        console.say(signpost(landmark, player));
        if landmark.cell == player {
            landmarks.retain(|other| other.cell != player);
            continue;
        }
        console.say(&viewport);
        let help = "Type only r, l, d and u, for right, left, down and up.";
        let Some(line) = console.ask_text("Which way (like rrdlu, or quit)?", help) else { return };
        match walk(player, &line.to_lowercase()) {
            Some(cell) => player = cell,
            None => console.say(help),
        }
        viewport.move_to(player);
    }
    console.say("That was the last one, and the fog lifts.");
}

fn main() {
    gridquest::console::run(play);
}
