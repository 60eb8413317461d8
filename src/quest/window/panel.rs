//! Drawing the panel beside the map: the level, the fuel and a message.

use super::layout::Layout;
use super::theme::{CREAM, DARK, GOLD, MUTED, PANEL, WARNING, column};
use crate::quest::{Level, Sprite};
use crate::window::{Align, Picture, Rect, Shape};

pub fn draw(picture: &mut Picture, layout: &Layout, level: &Level, fuel: usize, message: &str) {
    picture.fill(layout.panel, PANEL);
    let title = layout.title.inset(5.0).split_top(48.0).0;
    let (badge, label) = title.split_left(56.0);
    Sprite::Squirrel.draw(picture, Rect { width: badge.height, ..badge });
    let (game, name) = label.split_top(18.0);
    picture.text(game, "THE QUEST", 13.0, MUTED, Align::Left);
    let text = level.id.chars().take(40).collect();
    let (size, colour, align) = (27.0, CREAM, Align::Left);
    picture.add(Shape::Text { area: name, text, size, colour, align, bold: true });

    gauge(picture, layout.gauge.inset(5.0), fuel, level.fuel);
    let area = layout.message.inset(5.0).split_top(150.0).0;
    picture.text(area, message, 17.0, CREAM, Align::Left);
}

fn gauge(picture: &mut Picture, area: Rect, fuel: usize, capacity: usize) {
    let share = fuel as f32 / capacity.max(1) as f32;
    let colour = if share > 0.25 { GOLD } else { WARNING };
    let (label, rest) = area.split_top(26.0);
    picture.text(label, format!("Fuel {fuel} of {capacity}"), 17.0, CREAM, Align::Left);

    let bar = rest.split_top(24.0).0;
    picture.add(Shape::Fill(bar, 5.0, DARK));
    let inside = bar.inset(4.0);
    picture.fill(Rect { width: share * inside.width, ..inside }, colour);
    if capacity <= 30 {
        for notch in 1..capacity {
            let x = column(inside, notch, capacity).x.round();
            picture.fill(Rect { x: x - 1.0, width: 2.0, ..inside }, DARK);
        }
    }
}
