// Challenge 18: Sliding tiles

use gridquest::console::Console;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// The tray has this many rows, and this many columns.
const SIDE: usize = 3;

// Task 1: neighbours (debug, 2 points)
// After `let mut places = neighbours(8, 3); places.sort();`, `places` gives `[5, 7]`.
// The places of a square tray are numbered row by row, from 0. `neighbours` should list the places
// directly above, below, left and right of one, in any order. Two players have written in. One
// says: "Now and then a tile will not slide, though it is right next to the gap." The other says:
// "It crashed once, before I had even seen the tiles." Find both bugs.

/// With x and y worked out first, each edge of the tray is a plain comparison. Tests on `place`
/// itself work too, but are easily off by one.
fn neighbours(place: usize, side: usize) -> Vec<usize> {
    let x = place % side;
    let y = place / side;
    let mut places = Vec::new();
    if y > 0 {
        places.push(place - side);
    }
    if y + 1 < side {
        places.push(place + side);
    }
    if x > 0 {
        places.push(place - 1);
    }
    if x + 1 < side {
        places.push(place + 1);
    }
    places
}

// End of task 1.

// Task 2: Event (write, 2 points)
// `Event::Push(5)` gives `Push(5)`.
// Define an enum `Event` for all that can happen to the puzzle. It has three variants. `Push` holds
// the number on a tile, a `usize`. `Undo` holds nothing. `Deal` has one named field, `tiles`, which
// is a `Vec` of `usize`.

/// An event says what the player wants, and not how it was typed or clicked. So a console, a window
/// and a test can all drive the same puzzle. It cannot be `Copy`, since it may own a `Vec`.
#[derive(Debug)]
enum Event {
    Push(usize),
    Undo,
    Deal { tiles: Vec<usize> },
}

// End of task 2.

// Task 3: Puzzle (write, 4 points)
// After `let mut puzzle = Puzzle::new(vec![1, 2, 3, 4, 5, 6, 7, 0, 8]);
// puzzle.update(Event::Push(8));`, `puzzle.tiles()` gives `[1, 2, 3, 4, 5, 6, 7, 8, 0]`.
// Define a struct `Puzzle`, with whatever fields you need. `Puzzle::new` takes the tiles as a `Vec`
// of `usize`: three rows (the given `SIDE`), one after another, with 0 for the gap. The method
// `tiles` returns them as a slice, and `moves` returns the number of moves that have been made and
// not undone, a `usize`. The method `update` takes an `Event` by value. `Push` slides that tile
// into the gap, if it is a neighbour of the gap. `Undo` takes back the last move, if there is one.
// `Deal` starts afresh with its tiles. An event that cannot be carried out changes nothing.

/// There is no field for the gap or for the number of moves. Both can be worked out, so they can
/// never disagree with the rest. A history of just the tiles that were pushed would do too.
struct Puzzle {
    tiles: Vec<usize>,
    /// The tiles as they were before each move, oldest first.
    history: Vec<Vec<usize>>,
}

impl Puzzle {
    fn new(tiles: Vec<usize>) -> Puzzle {
        Puzzle { tiles, history: Vec::new() }
    }

    fn tiles(&self) -> &[usize] {
        &self.tiles
    }

    fn moves(&self) -> usize {
        self.history.len()
    }

    fn update(&mut self, event: Event) {
        match event {
            Event::Push(tile) => self.push(tile),
            Event::Undo => {
                if let Some(earlier) = self.history.pop() {
                    self.tiles = earlier;
                }
            }
            // Replacing the whole puzzle leaves no field to forget.
            Event::Deal { tiles } => *self = Puzzle::new(tiles),
        }
    }

    /// Looking only around the gap also refuses a 0, and a number that is on no tile.
    fn push(&mut self, tile: usize) {
        let gap = self.tiles.iter().position(|&other| other == 0).expect("there is a gap");
        let found = neighbours(gap, SIDE).into_iter().find(|&place| self.tiles[place] == tile);
        if let Some(place) = found {
            self.history.push(self.tiles.clone());
            self.tiles[gap] = tile;
            self.tiles[place] = 0;
        }
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const SOLVED: [usize; SIDE * SIDE] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// Half of all orders of the tiles cannot be solved. So this shuffles by sliding them.
fn shuffled(rng: &mut Xoshiro256PlusPlus) -> Vec<usize> {
    let mut tiles = SOLVED.to_vec();
    let mut gap = tiles.len() - 1;
    // An odd number of moves cannot lead back to the start.
    for _ in 0..25 {
        let place = *neighbours(gap, SIDE).choose(rng).expect("the gap has neighbours");
        tiles[gap] = tiles[place];
        tiles[place] = 0;
        gap = place;
    }
    tiles
}

fn read_event(word: &str, rng: &mut Xoshiro256PlusPlus) -> Option<Event> {
    match word {
        "undo" => Some(Event::Undo),
        "new" => Some(Event::Deal { tiles: shuffled(rng) }),
        _ => {
            let tile = word.parse().ok()?;
            Some(Event::Push(tile))
        }
    }
}

fn draw(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    for row in puzzle.tiles().chunks(SIDE) {
        for &tile in row {
            let face = if tile == 0 { String::from("    ") } else { format!(" [{tile}]") };
            text.push_str(&face);
        }
        text.push('\n');
    }
    format!("{text}Moves: {}", puzzle.moves())
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut puzzle = Puzzle::new(shuffled(&mut rng));
    console.say(format!("Put the tiles in order, with the gap last.\n{}", draw(&puzzle)));
    while *puzzle.tiles() != SOLVED {
        let Some(line) = console.ask("Tiles to push (like 5 2), undo, new or quit?") else {
            return;
        };
        for word in line.to_lowercase().replace([',', '(', ')', '[', ']'], " ").split_whitespace() {
            match read_event(word, &mut rng) {
                Some(event) => puzzle.update(event),
                None if word == "quit" => return,
                None => {
                    console.say("Type the numbers of tiles, or undo, new or quit.");
                    break;
                }
            }
        }
        console.say(draw(&puzzle));
    }
    console.say("Solved!");
}

fn main() {
    gridquest::console::run(play);
}
