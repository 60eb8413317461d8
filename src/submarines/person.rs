//! A player at the keyboard.

use super::{Board, Cell, Chart, Player, ShotError, text};
use crate::console::Console;
use crate::files::printable;

const HELP: &str = "Type x, y and a layer, like 3 4 sea, or show to see your fleet.";

/// A player who types shots, and may also type `show`, `help` and `quit`.
///
/// ```
/// use gridquest::submarines::{Person, Player};
///
/// assert_eq!(Person::new("The captain").name(), "The captain");
/// ```
#[derive(Debug, Clone)]
#[doc(alias = "Human")]
pub struct Person {
    name: String,
    shares_the_screen: bool,
}

enum Command {
    Fire(Cell),
    Show,
}

impl Person {
    /// A person who shares the screen. After `show`, it is wiped.
    pub fn new(name: &str) -> Person {
        Person { name: printable(name), shares_the_screen: true }
    }

    /// A person with nobody to hide from.
    pub(super) fn alone(name: &str) -> Person {
        Person { shares_the_screen: false, ..Person::new(name) }
    }

    fn show_shots(&self, console: &mut Console, chart: &Chart) {
        console.say(format!("\n{}'s shots so far:", self.name));
        console.say(text::shots(console, chart));
    }

    fn show_fleet(&self, console: &mut Console, own: &Board, chart: &Chart) {
        // The fleet comes last, so that a short screen still shows it.
        self.show_shots(console, chart);
        console.say(format!("{}'s own fleet:", self.name));
        console.say(text::fleet(console, own));
        if self.shares_the_screen {
            let typed =
                console.ask_text("Press Enter to hide your fleet.", "Press Enter to go on.");
            console.wipe();
            self.show_shots(console, chart);
            if typed.is_some_and(|line| !line.is_empty()) {
                console.say("That line only hid your fleet. No shot was fired.");
            }
        }
    }
}

impl Player for Person {
    fn name(&self) -> &str {
        &self.name
    }

    fn aim(&mut self, console: &mut Console, own: &Board, chart: &Chart) -> Option<Cell> {
        self.show_shots(console, chart);
        let prompt = format!("{}, fire where?", self.name);
        loop {
            match console.ask_until(&prompt, HELP, |line| read_command(line, chart))? {
                Command::Fire(cell) => return Some(cell),
                Command::Show => self.show_fleet(console, own, chart),
            }
        }
    }
}

fn read_command(line: &str, chart: &Chart) -> Result<Command, ShotError> {
    if line == "show" {
        return Ok(Command::Show);
    }
    let cell = line.parse()?;
    chart.check(cell)?;
    Ok(Command::Fire(cell))
}
