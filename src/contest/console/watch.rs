//! Watching in the console.

use super::text;
use crate::console::Console;
use crate::contest::{Viewer, messages};
use crate::digits;
use crate::wording::{count, quote};

const HELP: &str = "Press Enter for the next turn.\n\
                    Or type back, end, the number of a turn, or list.";

enum Command {
    Show(usize),
    List,
}

impl Viewer {
    /// Prints the first turn, and then each that the watcher asks for. If the input ends before
    /// the match does, it prints the end.
    pub fn watch(&mut self, console: &mut Console) {
        self.show(console);
        console.say(HELP);
        while let Some(command) = console.ask_until("What now?", HELP, |line| self.read(line)) {
            match command {
                Command::Show(turns) => {
                    self.go_to(turns);
                    self.show(console);
                }
                Command::List => self.list(console),
            }
        }
        if !self.is_at_end() {
            self.go_to(self.whole.turns());
            self.show(console);
        }
    }

    fn show(&self, console: &mut Console) {
        text::show(console, &self.game, &self.names, &self.danger());
    }

    /// A line for each turn, with its orders and what came of them.
    fn list(&self, console: &mut Console) {
        let mut game = self.whole.rewound(0);
        let sides = game.squirrels().len();
        console.say(format!("turn  {}", self.names[..sides].join(", ")));
        for &orders in self.whole.orders() {
            game.play_turn(orders);
            let orders: String =
                orders[..sides].iter().map(|order| format!("{order:13}")).collect();
            let news = messages::news(&game, &self.names).join(" ");
            console.say(format!("{:4}  {orders}{news}", game.turns()).trim_end());
        }
        console.say(messages::summary(&self.whole, &self.names));
    }

    fn read(&self, line: &str) -> Result<Command, String> {
        let (now, last) = (self.game.turns(), self.whole.turns());
        match line {
            "" if now == last => Err("that was the last turn".to_string()),
            "" => Ok(Command::Show(now + 1)),
            "back" => Ok(Command::Show(now.saturating_sub(1))),
            "end" => Ok(Command::Show(last)),
            "list" => Ok(Command::List),
            _ => match digits::number(line) {
                Ok(turns) if turns <= last => Ok(Command::Show(turns)),
                Ok(_) => Err(format!("the match has only {}", count(last, "turn"))),
                Err(_) => Err(format!("{} is no turn", quote(line))),
            },
        }
    }
}
