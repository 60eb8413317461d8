//! Playing in the console.

use std::error::Error;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Assist, Game, Reading, Settings, SettingsError, Status, show_instructions, text};
use crate::console::{Console, Style};
use crate::coordinates::Point;
use crate::digits::numbers;
use crate::wording::count;

/// Offers the instructions, and then plays games for as long as the player likes.
///
/// ```
/// use gridquest::coordinates::Point;
/// use gridquest::sonar::{self, Assist, Chests, Settings};
///
/// let settings = Settings { chests: Chests::At(vec![Point::new(3, 4)]), ..Settings::default() };
/// let text = gridquest::console::transcript(7, "no\n3 4\nno\n", |console| {
///     sonar::play(console, &settings, Assist::Off).unwrap();
/// });
/// assert!(text.contains("You win"));
/// ```
///
/// # Errors
///
/// The settings make no game. Nothing has been said to the player then.
pub fn play(
    console: &mut Console,
    settings: &Settings,
    assist: Assist,
) -> Result<(), SettingsError> {
    settings.check()?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    console.say("SONAR TREASURE HUNT");
    if console.confirm("Would you like the instructions?") {
        show_instructions(console, settings);
    }
    loop {
        let finished = play_once(console, Game::new(settings, &mut rng)?, assist).is_some();
        if !(finished && console.confirm("Play again?")) {
            return Ok(());
        }
    }
}

/// Plays one game to its end. `None` means that the player left.
fn play_once(console: &mut Console, mut game: Game, assist: Assist) -> Option<()> {
    console.say(text::board(console, game.view(), assist));
    while game.status() == Status::Playing {
        let devices = count(game.view().devices_left(), "device");
        let chests = count(game.view().chests_left(), "chest");
        console.say(format!("You have {devices} left, and {chests} to find."));

        let help = "Type x and then y, like 3 4.";
        let reading = console.ask_until("Drop a device where?", help, |line| {
            let [x, y] = numbers(line)?;
            Ok::<_, Box<dyn Error>>(game.drop_device(Point { x, y })?)
        })?;
        console.say(text::board(console, game.view(), assist));
        console.say(match reading {
            Reading::Found => console.paint(Style::Good, "You raise a chest!"),
            Reading::Distance(distance) => format!("The nearest chest is {distance} away."),
            Reading::OutOfRange => "No chest is in range.".to_string(),
        });
    }
    console.say(ending(&game));
    Some(())
}

fn ending(game: &Game) -> String {
    if game.status() == Status::Won {
        let used = count(game.view().devices().len(), "device");
        return format!("You win! All the gold is aboard, and it took {used}.");
    }
    let cells: Vec<String> = game.chests().iter().map(Point::to_string).collect();
    let missed = count(cells.len(), "chest");
    format!("You are out of devices. You missed {missed}, at {}.", cells.join(", "))
}
