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
    pub heading: Rect,
    pub board: Tiling,
    pub status: Rect,
    pub queue: Rect,
}

impl Layout {
    pub fn new(area: Rect, panes: usize) -> Layout {
        let is_wide = area.width >= area.height;
        let (top, panel) = area.split_top(area.height - 150.0);
        let (legend, rest) = panel.inset(8.0).split_top(26.0);
        let (instructions, rest) = rest.split_top(24.0);
        let (time, keys) = rest.split_top(34.0);
        let (clock, timeline) = time.split_left(130.0);
        let timeline = timeline.split_left(timeline.width - 14.0).0;
        let part = if is_wide { column } else { row };
        let panes = (0..panes).map(|pane| Pane::new(part(top, pane, panes))).collect();
        let count = BUTTONS.len();
        let buttons = (0..count).map(|index| column(keys, index, count).inset(4.0)).collect();
        Layout { panes, panel, legend, instructions, clock, timeline, buttons }
    }
}

impl Pane {
    fn new(area: Rect) -> Pane {
        let line = (area.height / 15.0).min(36.0);
        let inner = area.inset(10.0);
        let space =
            Rect { y: inner.y + line, height: (inner.height - 3.0 * line).max(0.0), ..inner };
        let board = Tiling::fit(SIZE, space);
        let Rect { x, y, width, height } = board.area();
        let strip = |y| Rect::new(x, y, width, line);
        let (status, queue) = (strip(y + height), strip(y + height + line));
        Pane { heading: strip(y - line), board, status, queue }
    }
}
