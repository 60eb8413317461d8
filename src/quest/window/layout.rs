//! Where everything goes, in a window of any shape.

use super::theme::{column, row};
use crate::window::Rect;

/// The key and the label of each button.
pub const BUTTONS: [(char, &str); 3] =
    [('h', "Show the way (H)"), ('r', "Restart (R)"), ('n', "Next level (N)")];

const WIDTH: f32 = 224.0;
const HEIGHT: f32 = 210.0;

/// In a narrow window the panel is under the map.
pub struct Layout {
    pub board: Rect,
    pub panel: Rect,
    pub title: Rect,
    pub gauge: Rect,
    pub message: Rect,
    pub buttons: [Rect; 3],
}

impl Layout {
    pub fn new(area: Rect) -> Layout {
        if area.width >= area.height && area.height >= 400.0 {
            let (board, panel) = area.split_left(area.width - WIDTH);
            let (title, rest) = panel.inset(16.0).split_top(84.0);
            let (gauge, rest) = rest.split_top(66.0);
            let (message, keys) = rest.split_top(rest.height - 156.0);
            let buttons = [0, 1, 2].map(|index| row(keys, index, 3).inset(5.0));
            return Layout { board, panel, title, gauge, message, buttons };
        }
        let (board, panel) = area.split_top(area.height - HEIGHT);
        let (top, rest) = panel.inset(8.0).split_top(66.0);
        let (message, keys) = rest.split_top(rest.height - 52.0);
        let buttons = [0, 1, 2].map(|index| column(keys, index, 3).inset(4.0));
        Layout {
            board,
            panel,
            title: column(top, 0, 2),
            gauge: column(top, 1, 2),
            message,
            buttons,
        }
    }
}
