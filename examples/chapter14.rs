//! Chapter 14: Shots and signals

#[allow(dead_code)]
#[path = "chapter13.rs"]
mod chapter13;
pub use chapter13::*;

use std::collections::HashSet;

use gridquest::digits::numbers;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

pub const HELP: &str = "Type x, y and deep, sea or air, like 3 4 sea. Or type show, help or quit.";

/// The answer to a shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Miss,
    Hit,
    Kill,
    End,
}

impl Signal {
    pub fn name(self) -> &'static str {
        match self {
            Signal::Miss => "Miss",
            Signal::Hit => "Hit",
            Signal::Kill => "Kill",
            Signal::End => "End",
        }
    }
}

/// A shot that has been fired, and its answer.
pub type Shot = (Cell, Signal);

/// Is the ship destroyed, after shots at these cells?
pub fn is_destroyed(ship: &Ship, fired: &HashSet<Cell>) -> bool {
    // After `let ship = &places(Kind::Destroyer, BOARD)[0];`,
    // `is_destroyed(ship, &ship.cells)` gives `true`.
    // Lab (2 points): a destroyer needs a shot on every cell, and the others on any one.
    match ship.kind {
        Kind::Destroyer => ship.cells.is_subset(fired),
        Kind::Submarine | Kind::Jet => !ship.cells.is_disjoint(fired),
    }
}

/// Says what is wrong with a shot at this cell, after these shots, if anything is.
pub fn check_shot(cell: Cell, shots: &[Shot]) -> Result<(), String> {
    // After `let cell = Cell { point: Point { x: 3, y: 4 }, layer: Layer::Sea };`,
    // `check_shot(cell, &[(cell, Signal::Miss)]).is_err()` gives `true`.
    // Lab (3 points): give an Err after an End, off the BOARD, or for a repeat. Otherwise Ok(()).
    if shots.iter().any(|&(_, signal)| signal == Signal::End) {
        Err(String::from("The game is over."))
    } else if !BOARD.contains(cell.point) {
        Err(format!("{} is off the board, which is {BOARD}.", cell.point))
    } else if shots.iter().any(|&(old, _)| old == cell) {
        Err(String::from("You have fired there before."))
    } else {
        Ok(())
    }
}

/// One player's hidden fleet. Only `fire` can change it.
#[derive(Debug, Clone)]
pub struct Board {
    ships: Vec<Ship>,
    general: Cell,
    shots: Vec<Shot>,
}

impl Board {
    /// Hides the fleet, and then the General on any cell that is left.
    pub fn new(rng: &mut GameRng) -> Board {
        let ships = hide_ships(&FLEET, BOARD, rng).expect("the fleet fits on this board");
        let mut free = LAYERS.map(cells_of).concat();
        free.retain(|cell| !ships.iter().any(|ship| ship.cells.contains(cell)));
        let general = *free.choose(rng).expect("most of the board is empty");
        Board { ships, general, shots: Vec::new() }
    }

    /// All that the enemy may know: the shots at this board, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Has a shot at this board ended the game?
    pub fn is_beaten(&self) -> bool {
        self.shots.iter().any(|&(_, signal)| signal == Signal::End)
    }

    /// For the owner's eyes only: the letters of the fleet, and a G.
    pub fn reveal(&self) -> Vec<(Cell, char)> {
        let mut marks = letters(&self.ships);
        marks.push((self.general, 'G'));
        marks
    }

    /// Takes a shot, and answers it. A refused shot changes nothing.
    pub fn fire(&mut self, cell: Cell) -> Result<Signal, String> {
        check_shot(cell, &self.shots)?;
        let signal = self.signal_for(cell);
        self.shots.push((cell, signal));
        Ok(signal)
    }

    /// The signal that a new shot at this cell would get.
    fn signal_for(&self, cell: Cell) -> Signal {
        // After `let board = Board::new(&mut GameRng::seed_from_u64(7));`,
        // `board.signal_for(board.general)` gives `End`.
        // Lab (4 points): mind the General, a wreck, and the last ship of the fleet.
        let before: HashSet<Cell> = self.shots.iter().map(|&(old, _)| old).collect();
        let mut after = before.clone();
        after.insert(cell);
        match self.ships.iter().find(|ship| ship.cells.contains(&cell)) {
            None if cell == self.general => Signal::End,
            None => Signal::Miss,
            Some(ship) if is_destroyed(ship, &before) => Signal::Miss,
            Some(ship) if !is_destroyed(ship, &after) => Signal::Hit,
            Some(_) if self.ships.iter().all(|ship| is_destroyed(ship, &after)) => Signal::End,
            Some(_) => Signal::Kill,
        }
    }
}

/// Reads x, y and a layer, from a line in lower case. The layer is a number or a name.
pub fn read_cell(line: &str) -> Result<Cell, String> {
    let spaced = line.replace([',', '(', ')', '[', ']'], " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let (x, y, layer) = match words[..] {
        [x, y, "0" | "deep"] => (x, y, Layer::Deep),
        [x, y, "1" | "sea"] => (x, y, Layer::Sea),
        [x, y, "2" | "air"] => (x, y, Layer::Air),
        _ => return Err(String::from(HELP)),
    };
    match (numbers(x), numbers(y)) {
        (Ok([x]), Ok([y])) => Ok(Cell { point: Point { x, y }, layer }),
        (Err(reason), _) | (_, Err(reason)) => Err(format!("Sorry, {reason}.")),
    }
}

/// A mark for each shot.
pub fn splashes(shots: &[Shot]) -> Vec<(Cell, char)> {
    let mark = |&(cell, signal): &Shot| match signal {
        Signal::Miss => (cell, 'o'),
        Signal::Hit => (cell, '*'),
        Signal::Kill | Signal::End => (cell, 'X'),
    };
    shots.iter().map(mark).collect()
}

/// Asks until the player names a cell. `None` means that the player has left.
pub fn ask_shot(console: &mut Console, name: &str, own: &Board, shots: &[Shot]) -> Option<Cell> {
    console.say(draw(console, BOARD, &splashes(shots)));
    loop {
        let line = console.ask(&format!("{name}, fire where?"))?.to_lowercase();
        match line.as_str() {
            "quit" => return None,
            "help" => console.say(HELP),
            "show" => {
                let marks = [own.reveal(), splashes(own.shots())].concat();
                console.say(draw(console, BOARD, &marks));
                let typed = console.ask_text("Press Enter to hide your fleet.", "Press Enter.");
                console.wipe();
                console.say(draw(console, BOARD, &splashes(shots)));
                if !typed?.is_empty() {
                    console.say("That line only hid your fleet. No shot was fired.");
                }
            }
            _ => match read_cell(&line) {
                Ok(cell) => return Some(cell),
                Err(message) => console.say(message),
            },
        }
    }
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let mut boards = [Board::new(&mut rng), Board::new(&mut rng)];
    console.say(format!("3-D SUBMARINES\n{HELP}"));
    let mut player = 0;
    while !boards[player].is_beaten() {
        let enemy = 1 - player;
        let name = format!("Player {}", player + 1);
        let shot = ask_shot(console, &name, &boards[player], boards[enemy].shots());
        let Some(cell) = shot else { return };
        match boards[enemy].fire(cell) {
            Ok(signal) => {
                console.say(format!("{}!", signal.name()));
                player = enemy;
            }
            Err(message) => console.say(message),
        }
    }
    console.say(draw(console, BOARD, &boards[player].reveal()));
    let (loser, winner) = if player == 0 { (1, 2) } else { (2, 1) };
    console.say(format!("That was Player {loser}'s fleet. Player {winner} wins!"));
}

fn main() {
    gridquest::console::run(play);
}
