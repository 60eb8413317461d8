//! Chapter 9: The game loop

#[allow(dead_code)]
#[path = "chapter8.rs"]
mod chapter8;
pub use chapter8::*;

use gridquest::sonar;

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A hunt with only so many devices.
#[derive(Debug, Clone)]
pub struct Game {
    pub hunt: Hunt,
    pub supply: usize,
}

impl Game {
    /// The usual game: round rings, 3 hidden chests and 20 devices.
    pub fn new(rng: &mut GameRng) -> Game {
        let chests = hide_chests(3, OCEAN, rng).expect("3 chests fit in the ocean");
        let hunt = new_hunt(Rules::Round, OCEAN, chests, rng);
        Game { hunt, supply: 20 }
    }

    /// How many devices of the supply have not been dropped.
    pub fn devices_left(&self) -> usize {
        // `Game::new(&mut new_rng(7)).devices_left()` gives `20`.
        // Lab (1 point): the hunt has a list of the devices that are in the water.
        self.supply - self.hunt.devices.len()
    }

    /// Whether the game is won, lost or still on.
    pub fn status(&self) -> Status {
        // `Game::new(&mut new_rng(7)).status()` gives `Playing`.
        // Lab (3 points): mind the game in which the last device finds the last chest.
        if self.hunt.chests.is_empty() {
            Status::Won
        } else if self.devices_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The cells that are refused. The square rules let a player waste a device.
    pub fn taken(&self) -> &[Point] {
        match self.hunt.rules {
            Rules::Round => &self.hunt.devices,
            Rules::Square => &[],
        }
    }
}

/// A number with its noun: "1 chest", "3 chests", "0 devices".
pub fn count(number: usize, noun: &str) -> String {
    // `count(3, "chest")` gives `"3 chests"`.
    // Lab (1 point): the noun gets an s, unless the number is 1.
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// Plays a game to its end. `None` means that the player left before that.
pub fn play_game(console: &mut Console, game: &mut Game) -> Option<Status> {
    console.say(draw(&game.hunt.ocean));
    while game.status() == Status::Playing {
        let devices = count(game.devices_left(), "device");
        let chests = count(game.hunt.chests.len(), "chest");
        console.say(format!("You have {devices} left, and {chests} to find."));

        let point = ask_move(console, game.hunt.size, game.taken())?;
        let reading = drop_device(&mut game.hunt, point);
        console.say(draw(&game.hunt.ocean));
        console.say(report(reading));
    }
    console.say(ending(game));
    Some(game.status())
}

/// The last words of a game that is over.
pub fn ending(game: &Game) -> String {
    if game.status() == Status::Won {
        let used = count(game.hunt.devices.len(), "device");
        return format!("You win! All the gold is aboard, and it took {used}.");
    }
    let mut text = String::from("You are out of devices.");
    for &chest in &game.hunt.chests {
        text.push_str(&format!("\nYou missed a chest at {}.", name(chest)));
    }
    text
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    console.say("SONAR TREASURE HUNT");
    if console.ask_yes_or_no("Would you like the instructions?") {
        sonar::show_instructions(console, &sonar::Settings::default());
    }
    loop {
        let mut game = Game::new(&mut rng);
        let result = play_game(console, &mut game);
        if result.is_none() || !console.ask_yes_or_no("Play again?") {
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
