//! Drawing the stage in a window.

use super::Stage;
use super::layout::{BUTTONS, Layout};
use super::problem::SIZE;
use super::trace::{CellState, Trace};
use crate::coordinates::Point;
use crate::quest::Sprite;
use crate::quest::window::theme::{self, CREAM, DARK, GOLD, MUTED, PANEL, column};
use crate::window::{Align, Colour, Picture, Rect, Shape, Tiling};

const UNSEEN: Colour = Colour::hex(0x5f9c45);
const VISITED: Colour = Colour::hex(0xcfe6f2);
const FRONTIER: Colour = Colour::hex(0x2563c9);
const PATH: Colour = Colour::hex(0xffc933);

const INSTRUCTIONS: &str =
    "Drag to draw or rub out walls. Drag the squirrel or the nut to move it.";

const MUD_INSTRUCTIONS: &str =
    "Drag from grass to draw mud, from mud to draw walls, and from a wall to rub out.";

impl Stage {
    pub(super) fn draw(&self, layout: &Layout) -> Picture {
        let mut picture = Picture::new(DARK);
        let time = self.now();
        for (trace, pane) in self.traces.iter().zip(&layout.panes) {
            let (text, align) = (trace.name.clone(), Align::Left);
            picture.add(Shape::Text {
                area: pane.name,
                text,
                size: 22.0,
                colour: CREAM,
                align,
                bold: true,
            });
            let align = if pane.counts.x > pane.name.x { Align::Right } else { Align::Left };
            let size = (pane.counts.width / 12.5).clamp(12.0, 17.0);
            picture.text(pane.counts, trace.counts(time), size, CREAM, align);
            self.draw_board(&mut picture, trace, pane.board);
            picture.text(pane.status, trace.status(time), 17.0, GOLD, Align::Left);
            draw_queue(&mut picture, trace.frontier(time), pane.queue);
        }
        self.draw_panel(&mut picture, layout);
        picture
    }

    fn draw_board(&self, picture: &mut Picture, trace: &Trace, board: Tiling) {
        let (states, side) = (trace.states(self.now()), board.side());
        for cell in SIZE.points() {
            let colour = match states[cell] {
                CellState::Unseen => UNSEEN,
                CellState::Frontier(_) => FRONTIER,
                CellState::Visited(_) => VISITED,
            };
            if !self.problem.is_mud(cell) {
                picture.fill(board.rect(cell).inset(0.5), colour);
                continue;
            }
            // Mud still shows as a rim when the search has covered it.
            Sprite::Mud.draw(picture, board.rect(cell));
            if states[cell] != CellState::Unseen {
                picture.fill(board.rect(cell).inset(0.17 * side), colour);
            }
        }
        for cell in SIZE.points().filter(|&cell| self.problem.is_wall(cell)) {
            Sprite::RedBrick.draw(picture, board.rect(cell));
        }
        if let Some(step) = trace.latest(self.now()) {
            for ends in step.path.windows(2) {
                let (from, to) = (board.rect(ends[0]), board.rect(ends[1]));
                picture.add(Shape::Line(from.centre(), to.centre(), 0.3 * side, PATH));
            }
            for &cell in &step.path {
                picture.add(Shape::Fill(board.rect(cell).inset(0.12 * side), side, PATH));
            }
        }
        for cell in
            SIZE.points().filter(|&cell| cell != self.problem.start && cell != self.problem.goal)
        {
            let area = board.rect(cell);
            match states[cell] {
                CellState::Unseen => {}
                CellState::Frontier(ahead) => frontier_mark(picture, area, ahead == 0),
                CellState::Visited(cost) => {
                    // In a small cell, the number needs nearly all the room.
                    let size = (0.8 * side).min(12.0).max(0.5 * side);
                    picture.text(area, cost, size, DARK, Align::Centre)
                }
            }
        }
        Sprite::Nut.draw(picture, board.rect(self.problem.goal).inset(-0.15 * side));
        Sprite::Squirrel.draw(picture, board.rect(self.problem.start).inset(-0.15 * side));
    }

    fn draw_panel(&self, picture: &mut Picture, layout: &Layout) {
        picture.fill(layout.panel, PANEL);
        let (visited, instructions) = match self.problem.allows_mud {
            true => ("visited, with its cost", MUD_INSTRUCTIONS),
            false => ("visited, with its moves", INSTRUCTIONS),
        };
        let key = [(VISITED, visited), (FRONTIER, "frontier"), (PATH, "the way there")];
        for (index, (colour, meaning)) in key.into_iter().enumerate() {
            let (swatch, label) = column(layout.legend, index, key.len()).split_left(26.0);
            picture.add(Shape::Fill(swatch.inset(4.0), 3.0, colour));
            picture.text(label, meaning, 15.0, CREAM, Align::Left);
        }
        picture.text(layout.instructions.inset(4.0), instructions, 15.0, MUTED, Align::Left);

        let clock = format!("Step {} of {}", self.now(), self.end());
        picture.text(layout.clock.inset(4.0), clock, 15.0, CREAM, Align::Left);
        theme::slider(picture, layout.timeline, self.time / self.end().max(1) as f32);

        for (&area, (_, label)) in layout.buttons.iter().zip(BUTTONS) {
            let is_play = label.starts_with("Play");
            let label = if is_play && self.is_playing { "Pause (space)" } else { label };
            theme::button(picture, area, label, is_play);
        }
    }
}

/// A dot, which is large for the cell that is next.
fn frontier_mark(picture: &mut Picture, cell: Rect, is_next: bool) {
    let side = cell.width * if is_next { 0.55 } else { 0.2 };
    picture.add(Shape::Fill(Rect::around(cell.centre(), side, side), side, CREAM));
}

/// The front of the queue: as many cells as fit.
fn draw_queue(picture: &mut Picture, frontier: &[Point], area: Rect) {
    let slots = ((area.width / 54.0) as usize).max(3);
    picture.text(column(area, 0, slots), "Queue", 15.0, MUTED, Align::Left);
    let shown = if frontier.len() < slots { frontier.len() } else { slots - 2 };
    for (index, cell) in frontier[..shown].iter().enumerate() {
        let chip = column(area, index + 1, slots).inset(2.0);
        picture.add(Shape::Fill(chip, 5.0, FRONTIER));
        picture.label(chip, format!("{}, {}", cell.x, cell.y), 14.0, CREAM);
    }
    if shown < frontier.len() {
        let more = format!("+{}", frontier.len() - shown);
        picture.text(column(area, slots - 1, slots), more, 15.0, MUTED, Align::Centre);
    }
}
