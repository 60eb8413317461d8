//! The stage in a window.

use super::Stage;
use super::controls::BUTTONS;
use super::field::SIZE;
use super::lane::{Lane, Seen};
use crate::coordinates::Point;
use crate::quest::Sprite;
use crate::quest::window::theme::{self, BUTTON, CREAM, FAINT, GOLD, NIGHT, PANEL, column, row};
use crate::window::{Align, Colour, Picture, Rect, Shape, Tiling};

const UNSEEN: Colour = Colour::hex(0x5f9c45);
const VISITED: Colour = Colour::hex(0xcfe6f2);
const WAITING: Colour = Colour::hex(0x2563c9);
const TRAIL: Colour = Colour::hex(0xffc933);

const ADVICE: &str = "Drag to draw or rub out walls. Drag the squirrel or the nut to move it.";

pub struct Layout {
    pub lanes: Vec<LaneLayout>,
    panel: Rect,
    legend: Rect,
    advice: Rect,
    clock: Rect,
    pub timeline: Rect,
    pub buttons: Vec<Rect>,
}

pub struct LaneLayout {
    heading: Rect,
    pub board: Tiling,
    news: Rect,
    queue: Rect,
}

impl Layout {
    pub fn new(area: Rect, lanes: usize) -> Layout {
        let is_wide = area.width >= area.height;
        let (top, panel) = area.split_top(area.height - 150.0);
        let (legend, rest) = panel.inset(8.0).split_top(26.0);
        let (advice, rest) = rest.split_top(24.0);
        let (time, keys) = rest.split_top(34.0);
        let (clock, timeline) = time.split_left(130.0);
        let timeline = timeline.split_left(timeline.width - 14.0).0;
        let part = if is_wide { column } else { row };
        let lanes = (0..lanes).map(|lane| LaneLayout::new(part(top, lane, lanes))).collect();
        let count = BUTTONS.len();
        let buttons = (0..count).map(|index| column(keys, index, count).inset(4.0)).collect();
        Layout { lanes, panel, legend, advice, clock, timeline, buttons }
    }
}

impl LaneLayout {
    fn new(area: Rect) -> LaneLayout {
        let line = (area.height / 15.0).min(36.0);
        let inner = area.inset(10.0);
        let room =
            Rect { y: inner.y + line, height: (inner.height - 3.0 * line).max(0.0), ..inner };
        let board = Tiling::fit(SIZE, room);
        let Rect { x, y, width, height } = board.area();
        let strip = |y| Rect::new(x, y, width, line);
        let (news, queue) = (strip(y + height), strip(y + height + line));
        LaneLayout { heading: strip(y - line), board, news, queue }
    }
}

impl Stage {
    pub(super) fn draw(&self, layout: &Layout) -> Picture {
        let mut picture = Picture::new(NIGHT);
        let time = self.now();
        for (lane, parts) in self.lanes.iter().zip(&layout.lanes) {
            let (name, counts) = (column(parts.heading, 0, 2), column(parts.heading, 1, 2));
            let (text, align) = (lane.name.clone(), Align::Left);
            picture.add(Shape::Text {
                area: name,
                text,
                size: 22.0,
                colour: CREAM,
                align,
                bold: true,
            });
            picture.text(counts, lane.counts(time), 17.0, CREAM, Align::Right);
            self.draw_board(&mut picture, lane, parts.board);
            picture.text(parts.news, lane.news(time), 17.0, GOLD, Align::Left);
            draw_queue(&mut picture, lane.frontier(time), parts.queue);
        }
        self.draw_panel(&mut picture, layout);
        picture
    }

    fn draw_board(&self, picture: &mut Picture, lane: &Lane, board: Tiling) {
        let (seen, side) = (lane.seen(self.now()), board.side());
        for cell in SIZE.points() {
            let colour = match seen[cell] {
                Seen::Not => UNSEEN,
                Seen::Waiting(_) => WAITING,
                Seen::Visited(_) => VISITED,
            };
            picture.fill(board.rect(cell).inset(0.5), colour);
        }
        for cell in SIZE.points().filter(|&cell| self.field.is_wall(cell)) {
            Sprite::RedBrick.draw(picture, board.rect(cell));
        }
        if let Some(step) = lane.latest(self.now()) {
            for ends in step.path.windows(2) {
                let (from, to) = (board.rect(ends[0]), board.rect(ends[1]));
                picture.add(Shape::Line(from.centre(), to.centre(), 0.3 * side, TRAIL));
            }
            for &cell in &step.path {
                picture.add(Shape::Fill(board.rect(cell).inset(0.12 * side), side, TRAIL));
            }
        }
        for cell in
            SIZE.points().filter(|&cell| cell != self.field.start && cell != self.field.goal)
        {
            let area = board.rect(cell);
            match seen[cell] {
                Seen::Not => {}
                Seen::Waiting(ahead) => waiting_mark(picture, area, ahead == 0),
                Seen::Visited(moves) => picture.text(area, moves, 0.5 * side, NIGHT, Align::Centre),
            }
        }
        Sprite::Nut.draw(picture, board.rect(self.field.goal).inset(-0.15 * side));
        Sprite::Squirrel.draw(picture, board.rect(self.field.start).inset(-0.15 * side));
    }

    fn draw_panel(&self, picture: &mut Picture, layout: &Layout) {
        picture.fill(layout.panel, PANEL);
        let key =
            [(VISITED, "visited, with its moves"), (WAITING, "frontier"), (TRAIL, "the way there")];
        for (index, (colour, meaning)) in key.into_iter().enumerate() {
            let (swatch, words) = column(layout.legend, index, key.len()).split_left(26.0);
            picture.add(Shape::Fill(swatch.inset(4.0), 3.0, colour));
            picture.text(words, meaning, 15.0, CREAM, Align::Left);
        }
        picture.text(layout.advice.inset(4.0), ADVICE, 15.0, FAINT, Align::Left);

        let clock = format!("Step {} of {}", self.now(), self.end());
        picture.text(layout.clock.inset(4.0), clock, 15.0, CREAM, Align::Left);
        let knob = layout.timeline.at(self.time / self.end().max(1) as f32, 0.5);
        let track = Rect { y: knob.y - 3.0, height: 6.0, ..layout.timeline };
        picture.add(Shape::Fill(track, 3.0, BUTTON));
        picture.add(Shape::Fill(Rect { width: knob.x - track.x, ..track }, 3.0, GOLD));
        picture.add(Shape::Fill(Rect::around(knob, 18.0, 18.0), 9.0, GOLD));

        for (&area, (_, label)) in layout.buttons.iter().zip(BUTTONS) {
            let is_play = label.starts_with("Play");
            let label = if is_play && self.is_playing { "Pause (space)" } else { label };
            theme::button(picture, area, label, is_play);
        }
    }
}

/// A dot, which is large for the cell that is next.
fn waiting_mark(picture: &mut Picture, cell: Rect, is_next: bool) {
    let side = cell.width * if is_next { 0.55 } else { 0.2 };
    picture.add(Shape::Fill(Rect::around(cell.centre(), side, side), side, CREAM));
}

/// The front of the queue: as many cells as fit.
fn draw_queue(picture: &mut Picture, frontier: &[Point], area: Rect) {
    let places = ((area.width / 54.0) as usize).max(3);
    picture.text(column(area, 0, places), "Queue", 15.0, FAINT, Align::Left);
    let shown = if frontier.len() < places { frontier.len() } else { places - 2 };
    for (index, cell) in frontier[..shown].iter().enumerate() {
        let chip = column(area, index + 1, places).inset(2.0);
        picture.add(Shape::Fill(chip, 5.0, WAITING));
        picture.label(chip, format!("{}, {}", cell.x, cell.y), 14.0, CREAM);
    }
    if shown < frontier.len() {
        let more = format!("+{}", frontier.len() - shown);
        picture.text(column(area, places - 1, places), more, 15.0, FAINT, Align::Centre);
    }
}
