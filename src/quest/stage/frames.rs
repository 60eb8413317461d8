//! The stage in the console, as printed frames.

use super::Stage;
use super::field::{SIZE, Tool};
use super::lane::{Lane, Seen};
use crate::console::Console;
use crate::coordinates::Point;
use crate::digits::{self, quote};
use crate::grid::Grid;

const KEY: &str = "@ start, $ nut, # wall, o visited, + frontier, * the way to the last visit";

const HELP: &str = "Press Enter for the next step, or type back, the number of a step, wall X Y, \
                    start X Y, nut X Y, clear or new.";

/// The columns that a lane takes. This is fixed, so that no lane moves between frames.
const WIDTH: usize = 42;

enum Order {
    Show(usize),
    Edit(Tool, Point),
    Clear,
    Scatter,
}

impl Stage {
    pub(super) fn print_frames(&mut self, console: &mut Console) {
        console.say(KEY);
        for time in [1, self.end() / 4, self.end()] {
            self.pause_at(time);
            console.say(self.text());
        }
        console.say(HELP);
        while let Some(order) = console.ask_until("What now?", HELP, |line| self.read(line)) {
            match order {
                Order::Show(time) => self.pause_at(time),
                Order::Edit(tool, cell) => {
                    self.field.apply(tool, cell);
                    self.rerun();
                }
                Order::Clear => self.clear(),
                Order::Scatter => self.scatter(),
            }
            console.say(self.text());
        }
    }

    pub(super) fn print_results(&self, console: &mut Console) {
        for lane in &self.lanes {
            let end = self.end();
            console.say(format!("{}: {}. {}", lane.name, lane.counts(end), lane.news(end)));
        }
    }

    fn read(&self, line: &str) -> Result<Order, String> {
        let (word, rest) = line.split_at(line.find([' ', '\t', '(']).unwrap_or(line.len()));
        match (word, rest) {
            ("", "") if self.now() == self.end() => Ok(Order::Show(1)),
            ("", "") => Ok(Order::Show(self.now() + 1)),
            ("back", "") => Ok(Order::Show(self.now().saturating_sub(1))),
            ("clear", "") => Ok(Order::Clear),
            ("new", "") => Ok(Order::Scatter),
            ("wall" | "start" | "nut", _) => self.read_edit(word, rest),
            _ => {
                digits::number(line).map(Order::Show).or(Err(format!("{} is no step", quote(line))))
            }
        }
    }

    fn read_edit(&self, word: &str, rest: &str) -> Result<Order, String> {
        let [x, y] = digits::numbers(rest).map_err(|error| error.to_string())?;
        let cell = Point { x, y };
        if !SIZE.contains(cell) {
            return Err(format!("{cell} is off the {SIZE} map"));
        }
        match (word, self.field.tool_at(cell)) {
            ("wall", tool @ (Tool::Wall | Tool::Eraser)) => Ok(Order::Edit(tool, cell)),
            ("start", Tool::Wall) => Ok(Order::Edit(Tool::Start, cell)),
            ("nut", Tool::Wall) => Ok(Order::Edit(Tool::Goal, cell)),
            _ => Err(format!("{cell} is taken")),
        }
    }

    /// The lanes side by side.
    fn text(&self) -> String {
        let lanes: Vec<Vec<String>> = self.lanes.iter().map(|lane| self.lines(lane)).collect();
        let mut text = format!("\nStep {} of {}\n", self.now(), self.end());
        for index in 0..lanes.first().map_or(0, Vec::len) {
            let line: String =
                lanes.iter().map(|lines| format!("{:WIDTH$}", lines[index])).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text.trim_end().to_string()
    }

    fn lines(&self, lane: &Lane) -> Vec<String> {
        let time = self.now();
        let seen = lane.seen(time);
        let path = lane.latest(time).map_or(&[][..], |step| &step.path);
        let marks = Grid::from_fn(SIZE, |cell| match seen[cell] {
            _ if cell == self.field.start => '@',
            _ if cell == self.field.goal => '$',
            _ if path.contains(&cell) => '*',
            Seen::Waiting(_) => '+',
            Seen::Visited(_) => 'o',
            Seen::Not if self.field.is_wall(cell) => '#',
            Seen::Not => '.',
        });
        let mut lines = vec![format!("{}: {}", lane.name, lane.counts(time))];
        let chart = marks.with_rulers();
        let upper = chart.lines().filter(|line| !line.is_empty()).take(2 + SIZE.height);
        lines.extend(upper.map(String::from));

        let frontier = lane.frontier(time);
        let front: String = frontier.iter().take(3).map(|cell| format!(" {cell}")).collect();
        let more = if frontier.len() > 3 { " …" } else { "" };
        lines.extend([format!("Queue:{front}{more}"), lane.news(time)]);
        lines
    }
}
