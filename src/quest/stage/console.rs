//! The stage in the console, as printed frames.

use super::Stage;
use super::problem::{SIZE, Tool};
use crate::console::Console;
use crate::coordinates::Point;
use crate::digits;
use crate::wording::quote;

const LEGEND: &str = "@ start, $ nut, # wall, o visited, + frontier, * the way to the last visit";

const HELP: &str = "Press Enter for the next step, or type back, the number of a step, wall X Y, \
                    start X Y, nut X Y, clear or new.";

const MUD_LEGEND: &str = "~ mud, O visited mud. Type mud X Y to add some, or to take it away.";

enum Command {
    Show(usize),
    Edit(Tool, Point),
    Clear,
    Randomise,
}

impl Stage {
    pub(super) fn print_frames(&mut self, console: &mut Console) {
        console.say(LEGEND);
        if self.problem.allows_mud {
            console.say(MUD_LEGEND);
        }
        for time in [1, self.end() / 4, self.end()] {
            self.pause_at(time);
            console.say(self.text(console));
        }
        console.say(HELP);
        while let Some(command) =
            console.ask_until("What now?", HELP, |line| self.read_command(line))
        {
            match command {
                Command::Show(time) => self.pause_at(time),
                Command::Edit(tool, cell) => {
                    self.problem.apply(tool, cell);
                    self.rerun();
                }
                Command::Clear => self.clear(),
                Command::Randomise => self.randomise(),
            }
            console.say(self.text(console));
        }
    }

    pub(super) fn print_results(&self, console: &mut Console) {
        for trace in &self.traces {
            let end = self.end();
            console.say(format!("{}: {}. {}", trace.name, trace.counts(end), trace.status(end)));
        }
    }

    fn read_command(&self, line: &str) -> Result<Command, String> {
        let (word, rest) = line.split_at(line.find([' ', '\t', '(']).unwrap_or(line.len()));
        match (word, rest) {
            ("", "") if self.now() == self.end() => Ok(Command::Show(1)),
            ("", "") => Ok(Command::Show(self.now() + 1)),
            ("back", "") => Ok(Command::Show(self.now().saturating_sub(1))),
            ("clear", "") => Ok(Command::Clear),
            ("new", "") => Ok(Command::Randomise),
            ("wall" | "start" | "nut", _) => self.read_edit(word, rest),
            ("mud", _) if self.problem.allows_mud => self.read_edit(word, rest),
            _ => digits::number(line)
                .map(Command::Show)
                .or(Err(format!("{} is no step", quote(line)))),
        }
    }

    fn read_edit(&self, word: &str, rest: &str) -> Result<Command, String> {
        let [x, y] = digits::numbers(rest).map_err(|error| error.to_string())?;
        let cell = Point { x, y };
        if !SIZE.contains(cell) {
            return Err(format!("{cell} is off the {SIZE} map"));
        }
        let tool = match word {
            "wall" if self.problem.is_wall(cell) => Tool::Eraser,
            "mud" if self.problem.is_mud(cell) => Tool::Eraser,
            _ if !self.problem.is_free(cell) => return Err(format!("{cell} is taken")),
            "wall" => Tool::Wall,
            "mud" => Tool::Mud,
            "start" => Tool::Start,
            _ => Tool::Goal,
        };
        Ok(Command::Edit(tool, cell))
    }
}
