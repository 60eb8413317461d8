//! The stage's keys, buttons and mouse.

use super::Stage;
use super::drawing::Layout;
use super::field::Tool;
use crate::coordinates::Point;
use crate::distance;
use crate::window::{Button, Event, Key, Spot};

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

/// What the held mouse button is doing.
#[derive(Debug, Clone, Copy)]
pub enum Drag {
    /// Using a tool on the board of one lane. It was last on this cell.
    Board {
        tool: Tool,
        lane: usize,
        last: Point,
    },
    Timeline,
}

impl Stage {
    pub(super) fn handle(&mut self, event: Event, layout: &Layout) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Press(button, spot) => self.grab(button, spot, layout),
            Event::Move(spot) => self.drag_to(spot, layout),
            Event::Release(..) => self.drag = None,
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Char('r') => self.pause_at(0),
            Key::Left => self.pause_at(self.now().saturating_sub(1)),
            Key::Right => self.pause_at(self.now() + 1),
            Key::Char('e') => self.pause_at(self.end()),
            Key::Char(' ') if self.now() >= self.end() => {
                (self.time, self.is_playing) = (0.0, true)
            }
            Key::Char(' ') => self.is_playing = !self.is_playing,
            Key::Char('c') => self.clear(),
            Key::Char('n') => self.scatter(),
            _ => {}
        }
    }

    fn grab(&mut self, button: Button, spot: Spot, layout: &Layout) {
        if let Some(index) = layout.buttons.iter().position(|area| area.contains(spot)) {
            return self.press(BUTTONS[index].0);
        }
        self.drag = layout.timeline.contains(spot).then_some(Drag::Timeline);
        for (lane, parts) in layout.lanes.iter().enumerate() {
            if let Some(last) = parts.board.cell_at(spot) {
                let is_left = button == Button::Left;
                let tool = if is_left { self.field.tool_at(last) } else { Tool::Eraser };
                self.drag = Some(Drag::Board { tool, lane, last });
            }
        }
        self.drag_to(spot, layout);
    }

    fn drag_to(&mut self, spot: Spot, layout: &Layout) {
        match self.drag {
            Some(Drag::Timeline) => {
                let share = (spot.x - layout.timeline.x) / layout.timeline.width;
                self.pause_at((share * self.end() as f32).round() as usize);
            }
            Some(Drag::Board { tool, lane, last }) => {
                let Some(cell) = layout.lanes[lane].board.cell_at(spot) else { return };
                self.drag = Some(Drag::Board { tool, lane, last: cell });
                let changes = stroke(last, cell).filter(|&cell| self.field.apply(tool, cell));
                if changes.count() > 0 {
                    self.rerun();
                }
            }
            None => {}
        }
    }
}

/// The cells on a straight line, so that a quick mouse leaves no gaps in a wall.
fn stroke(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = distance::square(from, to).max(1);
    (0..=steps).map(move |step| {
        let between = |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        Point::new(between(from.x, to.x), between(from.y, to.y))
    })
}
