//! Playing in the console: starting a game, asking each player in turn, and naming the winner.

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Computer, Game, Person, Player, Settings, SetupError, Side, Signal, text};
use crate::console::{self, Console, Style};
use crate::files::printable;
use crate::wording::count;

/// A player whose shots are refused this many times in a row is broken, and the game stops.
const MAX_REFUSALS: usize = 10;

impl Settings {
    /// Checks the settings, hides both fleets and plays a game in the terminal.
    /// The [module's page](super) has an example.
    ///
    /// # Errors
    ///
    /// The settings make no game, which is a [`SetupError`], or the terminal fails.
    pub fn start(&self) -> Result<(), Box<dyn Error>> {
        let seed = console::pick_seed(None);
        Ok(console::run_seeded(seed, |console| self.play(console))??)
    }

    /// Like [`start`](Settings::start), but on this console, and with its seed.
    ///
    /// # Errors
    ///
    /// The settings make no game. Nothing has been said to the players then.
    pub fn play(&self, console: &mut Console) -> Result<(), SetupError> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
        let mut game = Game::new(self, &mut rng)?;
        console.say(
            "3-D SUBMARINES\n\nEach side has hidden these, as drawn or a quarter turn clockwise:\n",
        );
        console.say(text::pieces(console, game.board(Side::First).chart()));
        console.say("\nHit the General, or destroy all the rest, and you win.");
        console
            .say("A shot is x, y and a layer, like 3 4 sea. You can also type show, help or quit.");
        if self.against_computer {
            game.play(console, &mut Person::alone("Player 1"), &mut Computer::new(rng.random()));
        } else {
            game.play(console, &mut Person::new("Player 1"), &mut Person::new("Player 2"));
        }
        Ok(())
    }
}

impl Game {
    /// Asks the players for shots in turn, until one wins or leaves. [`Player`] has an example.
    ///
    /// A refused shot is asked for again. After ten in a row, the game stops with no winner.
    pub fn play(&mut self, console: &mut Console, first: &mut dyn Player, second: &mut dyn Player) {
        let names = [printable(first.name()), printable(second.name())];
        let mut refusals = 0;
        while self.winner().is_none() {
            let side = self.turn();
            let name = &names[side as usize];
            let (own, chart) = (self.board(side), self.board(side.other()).chart());
            let shot = match side {
                Side::First => first.aim(console, own, chart),
                Side::Second => second.aim(console, own, chart),
            };
            let Some(cell) = shot else { return };
            match self.fire(cell) {
                Ok(signal) => {
                    refusals = 0;
                    console.say(format!("{name} fires at {cell}: {}", announce(console, signal)));
                }
                Err(reason) => {
                    refusals += 1;
                    console.say(format!("{name}'s shot is refused: {reason}."));
                }
            }
            if refusals == MAX_REFUSALS {
                return console.say(format!("{name} has no legal shot to offer. The game stops."));
            }
        }
        self.show_ending(console, &names);
    }

    fn show_ending(&self, console: &mut Console, names: &[String; 2]) {
        let Some(winner) = self.winner() else { return };
        console.say("");
        for side in [winner, winner.other()] {
            console.say(format!("{}'s fleet:", names[side as usize]));
            console.say(text::fleet(console, self.board(side)));
        }
        let beaten = self.board(winner.other());
        let how = match beaten.chart().signal_at(beaten.general()) {
            Some(_) => "The General is hit",
            None => "The whole fleet is destroyed",
        };
        let shots = count(beaten.chart().shots().len(), "shot");
        console.say(format!("{how}. {} wins, with {shots}!", names[winner as usize]));
    }
}

fn announce(console: &Console, signal: Signal) -> String {
    match signal {
        Signal::Miss => "Miss.".to_string(),
        Signal::Hit | Signal::Kill | Signal::End => {
            console.paint(Style::Good, format!("{signal:?}!"))
        }
    }
}
