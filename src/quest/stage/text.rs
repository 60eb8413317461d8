//! Drawing the stage as text.

use super::Stage;
use super::problem::SIZE;
use super::trace::{CellState, Trace};
use crate::console::Console;
use crate::grid::Grid;

/// The columns that a search takes. This is fixed, so that none moves between frames.
const WIDTH: usize = 42;

/// The columns between two searches. The last search needs none.
const GUTTER: usize = 4;

impl Stage {
    /// The searches side by side, or one under another in a narrow terminal.
    pub(super) fn text(&self, console: &Console) -> String {
        let traces: Vec<Vec<String>> = self.traces.iter().map(|trace| self.lines(trace)).collect();
        let mut text = format!("\nStep {} of {}\n", self.now(), self.end());
        let abreast = (console.room().saturating_add(GUTTER) / WIDTH).max(1);
        for traces in traces.chunks(abreast) {
            for index in 0..traces[0].len() {
                let line: String =
                    traces.iter().map(|lines| format!("{:WIDTH$}", lines[index])).collect();
                text += line.trim_end();
                text.push('\n');
            }
            text.push('\n');
        }
        text.trim_end().to_string()
    }

    fn lines(&self, trace: &Trace) -> Vec<String> {
        let time = self.now();
        let states = trace.states(time);
        let path = trace.latest(time).map_or(&[][..], |step| &step.path);
        let marks = Grid::from_fn(SIZE, |cell| match states[cell] {
            _ if cell == self.problem.start => '@',
            _ if cell == self.problem.goal => '$',
            _ if path.contains(&cell) => '*',
            CellState::Frontier(_) => '+',
            CellState::Visited(_) if self.problem.is_mud(cell) => 'O',
            CellState::Visited(_) => 'o',
            CellState::Unseen if self.problem.is_wall(cell) => '#',
            CellState::Unseen if self.problem.is_mud(cell) => '~',
            CellState::Unseen => '.',
        });
        let mut lines = vec![format!("{}: {}", trace.name, trace.counts(time))];
        let board = marks.with_rulers();
        let upper = board.lines().filter(|line| !line.is_empty()).take(2 + SIZE.height);
        lines.extend(upper.map(String::from));

        let frontier = trace.frontier(time);
        let front: String = frontier.iter().take(3).map(|cell| format!(" {cell}")).collect();
        let more = if frontier.len() > 3 { " …" } else { "" };
        lines.extend([format!("Queue:{front}{more}"), trace.status(time)]);
        lines
    }
}
