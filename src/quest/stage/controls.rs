//! The stage's keys, buttons and mouse.

use super::Stage;
use super::layout::{BUTTONS, Layout};
use super::problem::Tool;
use crate::coordinates::Point;
use crate::distance;
use crate::window::{Button, Event, Key, Rect, Spot};

/// The squirrel and the nut can be picked up within a square of this side, however small a cell is.
const FINGER: f32 = 24.0;

/// What the held mouse button is doing.
#[derive(Debug, Clone, Copy)]
pub enum Drag {
    /// Using a tool on the board of the pane with this index. It was last on this cell.
    Board {
        tool: Tool,
        index: usize,
        last: Point,
    },
    Timeline,
}

impl Stage {
    pub(super) fn handle(&mut self, event: Event, layout: &Layout) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Press(button, position) => self.start_drag(button, position, layout),
            Event::Move(position) => self.drag_to(position, layout),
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
            Key::Char('n') => self.randomise(),
            _ => {}
        }
    }

    fn start_drag(&mut self, button: Button, position: Spot, layout: &Layout) {
        if let Some(index) = layout.buttons.iter().position(|area| area.contains(position)) {
            return self.press(BUTTONS[index].0);
        }
        self.drag = layout.timeline.contains(position).then_some(Drag::Timeline);
        for (index, pane) in layout.panes.iter().enumerate() {
            if let Some(last) = pane.board.cell_at(position) {
                let is_near = |&end: &Point| {
                    Rect::around(pane.board.rect(end).centre(), FINGER, FINGER).contains(position)
                };
                let ends = [self.problem.start, self.problem.goal];
                let grabbed = ends.into_iter().find(is_near).filter(|_| !ends.contains(&last));
                let tool = self.problem.tool_at(grabbed.unwrap_or(last));
                let tool = if button == Button::Left { tool } else { Tool::Eraser };
                self.drag = Some(Drag::Board { tool, index, last });
            }
        }
        self.drag_to(position, layout);
    }

    fn drag_to(&mut self, position: Spot, layout: &Layout) {
        match self.drag {
            Some(Drag::Timeline) => {
                let share = (position.x - layout.timeline.x) / layout.timeline.width;
                self.pause_at((share * self.end() as f32).round() as usize);
            }
            Some(Drag::Board { tool, index, last }) => {
                let Some(cell) = layout.panes[index].board.cell_at(position) else { return };
                self.drag = Some(Drag::Board { tool, index, last: cell });
                let changes = stroke(last, cell).filter(|&cell| self.problem.apply(tool, cell));
                if changes.count() > 0 {
                    self.rerun();
                }
            }
            None => {}
        }
    }
}

/// The cells on a straight line, so that a quick mouse leaves no holes in a wall.
fn stroke(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = distance::square(from, to).max(1);
    (0..=steps).map(move |step| {
        let between = |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        Point::new(between(from.x, to.x), between(from.y, to.y))
    })
}
