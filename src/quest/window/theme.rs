//! The colours and buttons that all the quest's windows share.

use crate::window::{Colour, Picture, Rect, Shape};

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
    picture.label(area.inset(4.0), label, 16.0, ink);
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
