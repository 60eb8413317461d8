//! Where everything goes in the stage's window.

use super::problem::SIZE;
use crate::quest::window::theme::{column, row};
use crate::window::{Key, Rect, Tiling};

/// The key and the label of each button.
pub const BUTTONS: [(Key, &str); 7] = [
    (Key::Char('r'), "Rewind (R)"),
    (Key::Left, "Back (left)"),
    (Key::Char(' '), "Play (space)"),
    (Key::Right, "Step (right)"),
    (Key::Char('e'), "End (E)"),
    (Key::Char('c'), "Clear (C)"),
    (Key::Char('n'), "New (N)"),
];

/// In a narrower window, such as a phone's, the buttons and the instructions take two rows.
const NARROW: f32 = 520.0;

pub struct Layout {
    pub panes: Vec<Pane>,
    pub panel: Rect,
    pub legend: Rect,
    pub instructions: Rect,
    pub clock: Rect,
    pub timeline: Rect,
    pub buttons: Vec<Rect>,
}

pub struct Pane {
    pub name: Rect,
    pub counts: Rect,
    pub board: Tiling,
    pub status: Rect,
    pub queue: Rect,
}

impl Layout {
    pub fn new(area: Rect, panes: usize) -> Layout {
        let is_wide = area.width >= area.height;
        let (rows, height) = if area.width < NARROW { (2, 204.0) } else { (1, 150.0) };
        let (top, panel) = area.split_top(area.height - height);
        let (legend, rest) = panel.inset(8.0).split_top(26.0);
        let (instructions, rest) = rest.split_top(12.0 + 12.0 * rows as f32);
        let (time, keys) = rest.split_top(34.0);
        let (clock, timeline) = time.split_left(130.0);
        let timeline = timeline.split_left(timeline.width - 14.0).0;
        let part = if is_wide { column } else { row };
        let panes = (0..panes).map(|pane| Pane::new(part(top, pane, panes))).collect();
        let count = BUTTONS.len().div_ceil(rows);
        let button = |index| column(row(keys, index / count, rows), index % count, count);
        let buttons = (0..BUTTONS.len()).map(|index| button(index).inset(4.0)).collect();
        Layout { panes, panel, legend, instructions, clock, timeline, buttons }
    }
}

impl Pane {
    fn new(area: Rect) -> Pane {
        if area.width < NARROW && area.width > 1.6 * area.height {
            return Pane::with_text_beside(area);
        }
        let line = (area.height / 15.0).min(36.0);
        let inner = area.inset(10.0);
        let space =
            Rect { y: inner.y + line, height: (inner.height - 3.0 * line).max(0.0), ..inner };
        let board = Tiling::fit(SIZE, space);
        let Rect { x, y, width, height } = board.area();
        let strip = |y| Rect::new(x, y, width, line);
        let (status, queue) = (strip(y + height), strip(y + height + line));
        let (name, counts) = strip(y - line).split_left(0.45 * width);
        Pane { name, counts, board, status, queue }
    }

    fn with_text_beside(area: Rect) -> Pane {
        let (left, right) = area.split_left(1.1 * area.height);
        let text = right.inset(4.0);
        let [name, counts, status, queue] = [0, 1, 2, 3].map(|index| row(text, index, 4));
        let board = Tiling::fit(SIZE, left.inset(3.0));
        Pane { name, counts, board, status, queue: queue.split_top(28.0).0 }
    }
}
