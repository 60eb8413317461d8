//! Chapter 19: A linked list

pub use gridquest::console::Console;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction;

/// One link of a trail: a cell, and the footprint that was made before this one.
#[derive(Debug)]
pub struct Footprint {
    pub cell: Point,
    pub next: Option<Box<Footprint>>,
}

/// Where the squirrel has been. The head is the newest footprint.
#[derive(Debug)]
pub struct Trail {
    pub head: Option<Box<Footprint>>,
}

impl Trail {
    /// Adds a footprint at the head.
    pub fn push(&mut self, cell: Point) {
        // After `let mut trail = Trail { head: None }; trail.push(Point::new(2, 1));`,
        // `trail.head` gives `Some(Footprint { cell: Point { x: 2, y: 1 }, next: None })`.
        // Lab (2 points): take the old head, and make it the next of a new, boxed footprint.
        let next = self.head.take();
        self.head = Some(Box::new(Footprint { cell, next }));
    }

    /// Removes the footprint at the head and returns its cell, or `None` if there is none.
    pub fn pop(&mut self) -> Option<Point> {
        // After `let mut trail = Trail { head: None }; trail.push(Point::new(2, 1));`,
        // `trail.pop()` gives `Some(Point { x: 2, y: 1 })`.
        // Lab (3 points): take the head, and let its next be the new head.
        let newest = self.head.take()?;
        self.head = newest.next;
        Some(newest.cell)
    }

    /// The cells of all the footprints, the newest first.
    pub fn cells(&self) -> Vec<Point> {
        // After `let mut trail = Trail { head: None }; trail.push(Point::new(2, 1));
        // trail.push(Point::new(3, 1));`,
        // `trail.cells()` gives `[Point { x: 3, y: 1 }, Point { x: 2, y: 1 }]`.
        // Lab (3 points): borrow the head, and follow each next until you come to None.
        let mut cells = Vec::new();
        let mut here = &self.head;
        while let Some(footprint) = here {
            cells.push(footprint.cell);
            here = &footprint.next;
        }
        cells
    }
}

const GARDEN: Size = Size::new(5, 4);
const ROCKS: [Point; 2] = [Point::new(1, 1), Point::new(3, 2)];
const START: Point = Point::new(2, 1);
const HELP: &str = "Type r, l, d or u to hop, b to go back, or several at once, like urb.";

/// Moves the squirrel one cell, if the way is free.
fn hop(trail: &mut Trail, direction: Direction) -> Result<(), String> {
    let cells = trail.cells();
    match direction.step(cells[0]) {
        Some(cell) if cells.contains(&cell) => Err(format!("You have been to {cell}.")),
        Some(cell) if ROCKS.contains(&cell) => Err(format!("There is a rock at {cell}.")),
        Some(cell) if GARDEN.contains(cell) => {
            trail.push(cell);
            Ok(())
        }
        _ => Err(String::from("The garden ends there.")),
    }
}

/// Takes back the last hop.
fn undo(trail: &mut Trail) -> Result<(), String> {
    if trail.cells().len() == 1 {
        return Err(String::from("You are at the start."));
    }
    trail.pop();
    Ok(())
}

/// Does what each letter says, and stops at the first that cannot be done.
fn obey(trail: &mut Trail, line: &str) -> Result<(), String> {
    let letters = line.replace(' ', "");
    if !letters.chars().all(|letter| "rldub".contains(letter)) {
        return Err(String::from(HELP));
    }
    for letter in letters.chars() {
        match letter {
            'r' => hop(trail, Direction::Right)?,
            'l' => hop(trail, Direction::Left)?,
            'd' => hop(trail, Direction::Down)?,
            'u' => hop(trail, Direction::Up)?,
            _ => undo(trail)?,
        }
    }
    Ok(())
}

/// The arrow that points from a cell to its neighbour.
fn arrow(from: Point, to: Point) -> char {
    if to.x > from.x {
        '>'
    } else if to.x < from.x {
        '<'
    } else if to.y > from.y {
        'v'
    } else {
        '^'
    }
}

/// The garden, with each footprint pointing at its next.
fn draw_garden(cells: &[Point]) -> String {
    let ground = |cell| if ROCKS.contains(&cell) { '#' } else { '.' };
    let mut garden = Grid::from_fn(GARDEN, ground);
    garden[START] = 'o';
    for pair in cells.windows(2) {
        garden[pair[0]] = arrow(pair[0], pair[1]);
    }
    garden[cells[0]] = '@';
    let mut text = String::new();
    for row in garden.rows() {
        for mark in row {
            text.push_str(&format!(" {mark}"));
        }
        text.push('\n');
    }
    text
}

/// The garden, and below it the first few links.
fn draw(trail: &Trail) -> String {
    let cells = trail.cells();
    let mut text = format!("{}head", draw_garden(&cells));
    for cell in cells.iter().take(6) {
        text.push_str(&format!(" -> {cell}"));
    }
    let end = if cells.len() > 6 { " -> ..." } else { " -> None" };
    text.push_str(end);
    text
}

/// Asks for a line, in lower case. `None` means that the player has left.
pub fn ask_line(console: &mut Console, question: &str) -> Option<String> {
    let line = console.ask(question)?.to_lowercase();
    if line == "quit" { None } else { Some(line) }
}

pub fn play(console: &mut Console) {
    let mut trail = Trail { head: None };
    trail.push(START);
    console.say("Help the squirrel (@) to search every cell (.), and no cell twice.");
    console.say(HELP);
    console.say(draw(&trail));
    while let Some(line) = ask_line(console, "Which way (or quit)?") {
        if let Err(message) = obey(&mut trail, &line) {
            console.say(message);
        }
        console.say(draw(&trail));
        if trail.cells().len() == GARDEN.cells() - ROCKS.len() {
            console.say("There is the nut, in the very last cell. You win!");
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
