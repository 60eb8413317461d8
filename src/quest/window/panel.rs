//! The panel beside the map: the level, the fuel, a message and the buttons.

use super::theme::{ALARM, CREAM, FAINT, GOLD, NIGHT, PANEL, column, row};
use crate::quest::{Level, Sprite};
use crate::window::{Align, Picture, Rect, Shape};

const WIDTH: f32 = 224.0;
const HEIGHT: f32 = 210.0;

/// Where everything goes. In a narrow window the panel is under the map.
pub struct Layout {
    pub board: Rect,
    panel: Rect,
    title: Rect,
    gauge: Rect,
    message: Rect,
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

    /// All but the buttons.
    pub fn draw(&self, picture: &mut Picture, level: &Level, fuel: usize, message: &str) {
        picture.fill(self.panel, PANEL);
        let title = self.title.inset(5.0).split_top(48.0).0;
        let (badge, words) = title.split_left(56.0);
        Sprite::Squirrel.draw(picture, Rect { width: badge.height, ..badge });
        let (game, name) = words.split_top(18.0);
        picture.text(game, "THE QUEST", 13.0, FAINT, Align::Left);
        let text = level.id.chars().take(40).collect();
        let (size, colour, align) = (27.0, CREAM, Align::Left);
        picture.add(Shape::Text { area: name, text, size, colour, align, bold: true });

        gauge(picture, self.gauge.inset(5.0), fuel, level.fuel);
        let room = self.message.inset(5.0).split_top(150.0).0;
        picture.text(room, message, 17.0, CREAM, Align::Left);
    }
}

fn gauge(picture: &mut Picture, area: Rect, fuel: usize, tank: usize) {
    let share = fuel as f32 / tank.max(1) as f32;
    let colour = if share > 0.25 { GOLD } else { ALARM };
    let (words, rest) = area.split_top(26.0);
    picture.text(words, format!("Fuel {fuel} of {tank}"), 17.0, CREAM, Align::Left);

    let tube = rest.split_top(24.0).0;
    picture.add(Shape::Fill(tube, 5.0, NIGHT));
    let inside = tube.inset(4.0);
    picture.fill(Rect { width: share * inside.width, ..inside }, colour);
    if tank <= 30 {
        for notch in 1..tank {
            let x = column(inside, notch, tank).x.round();
            picture.fill(Rect { x: x - 1.0, width: 2.0, ..inside }, NIGHT);
        }
    }
}
