//! Chapter 15: New pieces, new players

#[allow(dead_code)]
#[path = "chapter14.rs"]
mod chapter14;
pub use chapter14::*;

use gridquest::submarines::{self, Dies, Piece, Settings, SetupError};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Whoever chooses the shots for one side.
pub trait Player {
    /// What to call this player.
    fn name(&self) -> &str;

    /// Picks a cell, given the player's own board and shots so far. `None` leaves the game.
    fn aim(&mut self, console: &mut Console, own: &Board, shots: &[Shot]) -> Option<Cell>;
}

pub struct Person;

impl Player for Person {
    fn name(&self) -> &str {
        "The captain"
    }

    fn aim(&mut self, console: &mut Console, own: &Board, shots: &[Shot]) -> Option<Cell> {
        ask_shot(console, "Captain", own, shots)
    }
}

/// A player who fires at random, but never twice at one cell.
pub struct Gambler {
    pub rng: GameRng,
}

impl Player for Gambler {
    fn name(&self) -> &str {
        "The gambler"
    }

    fn aim(&mut self, _: &mut Console, _: &Board, shots: &[Shot]) -> Option<Cell> {
        // Lab (2 points): the Gambler chooses, with self.rng, any untried cell of any layer.
        let mut cells = Vec::new();
        for layer in LAYERS {
            cells.extend(untried(layer, shots));
        }
        cells.choose(&mut self.rng).copied()
    }
}

/// The cells of a layer that have not been shot at.
pub fn untried(layer: Layer, shots: &[Shot]) -> Vec<Cell> {
    cells_of(layer).into_iter().filter(|&cell| check_shot(cell, shots).is_ok()).collect()
}

/// What a place counts for: 0 if a Miss or a Kill is on it. Otherwise it is 1,
/// times 20 for each Hit on it that came after the last Kill.
pub fn worth(place: &Ship, shots: &[Shot]) -> usize {
    // After `let place = &places(Kind::Destroyer, BOARD)[0];
    // let &cell = place.cells.iter().next().unwrap();`,
    // `worth(place, &[(cell, Signal::Hit)])` gives `20`.
    // Lab (3 points): go through the shots in order. Any Kill, anywhere, cancels the older Hits.
    let mut worth = 1;
    for (cell, signal) in shots {
        match (place.cells.contains(cell), signal) {
            (true, Signal::Hit) => worth *= 20,
            (true, _) => return 0,
            (false, Signal::Kill) => worth = 1,
            (false, _) => {}
        }
    }
    worth
}

/// For each point, the total worth of the places that cover it.
pub fn heat(places: &[Ship], shots: &[Shot]) -> Grid<usize> {
    // `heat(&places(Kind::Submarine, BOARD), &[])[Point { x: 0, y: 0 }]` gives `2`.
    // Lab (2 points): start with a grid of 0 the size of BOARD, and add each place to its cells.
    let mut heat = Grid::new(BOARD, 0);
    for place in places {
        let worth = worth(place, shots);
        for cell in &place.cells {
            heat[cell.point] += worth;
        }
    }
    heat
}

/// A player who hunts the pieces in the order of `FLEET`, and fires at the hottest cell.
pub struct Counter;

impl Player for Counter {
    fn name(&self) -> &str {
        "The counter"
    }

    fn aim(&mut self, _: &mut Console, _: &Board, shots: &[Shot]) -> Option<Cell> {
        let kills = shots.iter().filter(|&&(_, signal)| signal == Signal::Kill).count();
        let kind = FLEET[kills];
        let heat = heat(&places(kind, BOARD), shots);
        untried(kind.layer(), shots).into_iter().max_by_key(|cell| heat[cell.point])
    }
}

/// Plays one game between any two players.
pub fn duel(console: &mut Console, players: [&mut dyn Player; 2], rng: &mut GameRng) {
    let mut boards = [Board::new(rng), Board::new(rng)];
    let mut player = 0;
    while !boards[player].is_beaten() {
        let enemy = 1 - player;
        let shot = players[player].aim(console, &boards[player], boards[enemy].shots());
        let Some(cell) = shot else { return };
        match boards[enemy].fire(cell) {
            Ok(signal) => {
                let name = players[player].name();
                let target = format!("{} {}", cell.point, cell.layer.name());
                console.say(format!("{name} fires at {target}: {}!", signal.name()));
                player = enemy;
            }
            Err(message) => console.say(message),
        }
    }
    let winner = players[1 - player].name();
    let shots = boards[player].shots();
    console.say(draw(console, BOARD, &splashes(shots)));
    console.say(format!("{winner} wins, with shot number {}.", shots.len()));
}

/// The library's game on 8 × 8, against its computer, with one Airship a side.
pub fn with_airship() -> Result<Settings, SetupError> {
    // `with_airship().is_ok()` gives `true`.
    // Lab (2 points): add an "Airship" to the air: 3 wide, 2 high, solid, and dead when all is hit.
    let drawing = "###\n###";
    let airship = Piece::new("Airship", drawing, submarines::Layer::Air, Dies::WhenAllHit)?;
    Ok(Settings::new(8, 8).with(airship, 1).against_computer())
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let mut gambler = Gambler { rng: GameRng::seed_from_u64(rng.random()) };
    console.say("1. You against the counter");
    console.say("2. The gambler against the counter");
    console.say("3. The library's game, with an airship");
    match console.ask_number_in("Which game?", 1..=3, 1) {
        1 => {
            console.say(HELP);
            duel(console, [&mut Person, &mut Counter], &mut rng);
        }
        2 => duel(console, [&mut gambler, &mut Counter], &mut rng),
        _ => {
            let outcome = with_airship().and_then(|settings| settings.play(console));
            if let Err(error) = outcome {
                console.say(error);
            }
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
