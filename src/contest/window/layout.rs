//! Where everything goes, in a window of any shape: the scores, the board, and then the controls.

use crate::quest::window::theme::{column, row};
use crate::window::Rect;

pub struct Layout {
    /// How much larger than usual the words are. They grow with the window, for a projector.
    pub scale: f32,
    pub scoreboard: Rect,
    pub board: Rect,
    pub panel: Rect,
    pub message: Rect,
    controls: Rect,
}

impl Layout {
    pub fn new(area: Rect) -> Layout {
        let scale = (area.width / 900.0).min(area.height / 720.0).max(1.0);
        // An upright window is likely to be a phone's: its lines are short, and it is for fingers.
        let (message_height, controls_height) =
            if area.height > area.width { (66.0, 124.0) } else { (48.0 * scale, 84.0) };
        let (scoreboard, rest) = area.split_top(80.0 * scale);
        let (board, panel) = rest.split_top(rest.height - message_height - controls_height);
        let (message, controls) = panel.split_top(message_height);
        let width = area.width.min(900.0);
        let controls = Rect::around(controls.centre(), width, controls.height).inset(3.0);
        Layout { scale, scoreboard, board, panel, message: message.inset(4.0), controls }
    }

    /// One of the two rows of controls.
    pub fn row(&self, index: usize) -> Rect {
        row(self.controls, index, 2)
    }

    /// A button's place, in a row of `count`.
    pub fn button(&self, row: usize, index: usize, count: usize) -> Rect {
        column(self.row(row), index, count).inset(3.0)
    }
}
