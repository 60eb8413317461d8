//! The colours and buttons that all the quest's windows share.

use crate::window::{Align, Colour, Picture, Rect, Shape};

pub const DARK: Colour = Colour::hex(0x1b2a22);
pub const PANEL: Colour = Colour::hex(0x263b2f);
pub const BUTTON: Colour = Colour::hex(0x3d5c47);
pub const CREAM: Colour = Colour::hex(0xfff0d2);
pub const MUTED: Colour = Colour::hex(0xb0c8ae);
pub const GOLD: Colour = Colour::hex(0xffd447);
pub const WARNING: Colour = Colour::hex(0xff7a5c);

/// A button. One that is lit is on, or is the one to press next.
pub fn button(picture: &mut Picture, area: Rect, label: &str, is_lit: bool) {
    let (face, ink) = if is_lit { (GOLD, DARK) } else { (BUTTON, CREAM) };
    picture.add(Shape::Fill(Rect { y: area.y + 3.0, ..area }, 8.0, Colour::BLACK.faded(90)));
    picture.add(Shape::Fill(area, 8.0, face));
    // On a phone, a word needs the button's whole width to be large enough to read.
    let (margin, size) = if area.width < 60.0 { (0.0, 12.0) } else { (4.0, 16.0) };
    picture.label(area.inset(margin), label, size, ink);
}

/// A slider, with its knob at this share of the way along.
pub fn slider(picture: &mut Picture, area: Rect, share: f32) {
    let knob = area.at(share, 0.5);
    let track = Rect { y: knob.y - 3.0, height: 6.0, ..area };
    picture.add(Shape::Fill(track, 3.0, BUTTON));
    picture.add(Shape::Fill(Rect { width: knob.x - track.x, ..track }, 3.0, GOLD));
    picture.add(Shape::Fill(Rect::around(knob, 18.0, 18.0), 9.0, GOLD));
}

/// How a game ended: a headline, and some smaller lines under it.
pub fn banner(picture: &mut Picture, area: Rect, colour: Colour, headline: &str, more: &str) {
    picture.add(Shape::Fill(area.inset(-3.0), 15.0, colour));
    picture.add(Shape::Fill(area, 12.0, DARK));
    let scale = area.height / 124.0;
    let (top, rest) = area.inset(14.0).split_top(48.0 * scale);
    picture.label(top, headline, 36.0 * scale, colour);
    picture.text(rest, more, 17.0 * scale, CREAM, Align::Centre);
}

/// One of some equal columns.
pub fn column(area: Rect, index: usize, count: usize) -> Rect {
    let width = area.width / count as f32;
    Rect { x: area.x + index as f32 * width, width, ..area }
}

/// One of some equal rows.
pub fn row(area: Rect, index: usize, count: usize) -> Rect {
    let height = area.height / count as f32;
    Rect { y: area.y + index as f32 * height, height, ..area }
}
