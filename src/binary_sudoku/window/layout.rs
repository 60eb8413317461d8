//! Where everything goes, in a window of any shape.

use crate::coordinates::Size;
use crate::window::{Key, Rect, Spot, Tiling};

/// The width of a ruler, and of each of the two counts beside a line, in cells.
const STRIP: f32 = 0.5;

/// A button of the panel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Hint,
    Undo,
    Redo,
    Swap,
    Smaller,
    Larger,
    Level,
    New,
}

impl Control {
    pub fn for_key(key: Key) -> Option<Control> {
        let Key::Char(letter) = key else { return None };
        Some(match letter {
            'h' => Control::Hint,
            'u' => Control::Undo,
            'r' => Control::Redo,
            's' => Control::Swap,
            '-' => Control::Smaller,
            '+' | '=' => Control::Larger,
            'l' => Control::Level,
            'n' => Control::New,
            _ => return None,
        })
    }
}

pub struct Layout {
    pub tiling: Tiling,
    /// The whole panel, which holds all that follows.
    pub panel: Rect,
    pub title: Rect,
    pub message: Rect,
    pub controls: [(Control, Rect); 8],
    /// The side of the next game, between the buttons that change it.
    pub next_side: Rect,
    pub keys: Rect,
}

impl Layout {
    /// The panel goes beside the board in a wide window, and below it in a tall one.
    pub fn new(size: Size, area: Rect) -> Layout {
        let (board_area, panel, [title, message, moves, games, keys]);
        if area.width >= area.height {
            (board_area, panel) =
                area.split_left(area.width - (0.29 * area.width).clamp(170.0, 320.0));
            [title, message, moves, games, keys] =
                rows(panel.inset(14.0), [8.0, 31.0, 19.0, 25.0, 17.0]);
        } else {
            (board_area, panel) = area.split_top(area.height - (0.36 * area.height).min(280.0));
            let buttons;
            [title, message, buttons, keys] = rows(panel.inset(8.0), [0.0, 42.0, 58.0, 0.0]);
            (moves, games) = buttons.split_left(buttons.width / 2.0);
        }

        let [upper, lower, _spacer] = rows(moves, [3.0, 3.0, 0.7]);
        let ([hint, swap], [undo, redo]) = (columns(upper, [1.0; 2]), columns(lower, [1.0; 2]));
        let [sides, level, new] = rows(games, [1.0; 3]);
        let [smaller, next_side, larger] = columns(sides, [1.0, 2.0, 1.0]);
        let controls = [
            (Control::Hint, hint),
            (Control::Swap, swap),
            (Control::Undo, undo),
            (Control::Redo, redo),
            (Control::Smaller, smaller),
            (Control::Larger, larger),
            (Control::Level, level),
            (Control::New, new),
        ];
        let controls = controls.map(|(control, rect)| (control, rect.inset(4.0)));
        let tiling = tiling(size, board_area.inset(12.0));
        Layout { tiling, panel, title, message, controls, next_side, keys }
    }

    pub fn control_at(&self, position: Spot) -> Option<Control> {
        self.controls.iter().find(|(_, rect)| rect.contains(position)).map(|&(control, _)| control)
    }
}

/// The thickness of a ruler or a count, for cells with this side.
pub fn strip(cell: f32) -> f32 {
    (STRIP * cell).clamp(cell.min(18.0), 40.0)
}

/// The board, with room for one strip above and to the left, and two below and to the right.
fn tiling(size: Size, board_area: Rect) -> Tiling {
    let strip = strip(Tiling::fit(size, board_area).side());
    let board_area = board_area.inset(strip);
    let (board_area, _) = board_area.split_left(board_area.width - strip);
    let (board_area, _) = board_area.split_top(board_area.height - strip);
    Tiling::fit(size, board_area)
}

/// Cuts an area into parts from the top down, with heights in these proportions.
fn rows<const N: usize>(area: Rect, shares: [f32; N]) -> [Rect; N] {
    cut(area, area.height, shares, Rect::split_top)
}

/// Cuts an area into parts from the left, with widths in these proportions.
fn columns<const N: usize>(area: Rect, shares: [f32; N]) -> [Rect; N] {
    cut(area, area.width, shares, Rect::split_left)
}

fn cut<const N: usize>(
    mut rest: Rect,
    length: f32,
    shares: [f32; N],
    split: fn(Rect, f32) -> (Rect, Rect),
) -> [Rect; N] {
    let total: f32 = shares.iter().sum();
    shares.map(|share| {
        let part;
        (part, rest) = split(rest, (length * share / total).round());
        part
    })
}
