//! Drawing the scores: a card for each squirrel, with the turn between them.

use super::layout::Layout;
use super::{Scene, sprites};
use crate::contest::messages;
use crate::quest::Sprite;
use crate::quest::window::theme::{BUTTON, CREAM, DARK, GOLD, MUTED, PANEL, WARNING, row};
use crate::window::{Align, Picture, Rect, Shape};
use crate::wording::count;

impl Scene<'_> {
    pub(super) fn draw_scoreboard(&self, picture: &mut Picture, layout: &Layout) {
        let (area, scale) = (layout.scoreboard, layout.scale);
        picture.fill(area, PANEL);
        let width = (0.41 * area.width).min(380.0 * scale);
        let (first, rest) = area.split_left(width);
        let (middle, second) = rest.split_left(rest.width - width);
        for (side, card) in [first, second].into_iter().enumerate() {
            if side < self.game.squirrels().len() {
                self.draw_card(picture, side, card.inset(5.0 * scale), scale);
            }
        }
        let middle = middle.inset(4.0 * scale);
        let size = (20.0 * scale).min(middle.width / 4.4);
        picture.label(row(middle, 0, 2), format!("Turn {}", self.game.turns()), size, CREAM);
        let left = format!("{} left", count(self.game.view(0).nuts.len(), "nut"));
        picture.text(row(middle, 1, 2), left, (0.8 * size).max(12.0), MUTED, Align::Centre);
    }

    fn draw_card(&self, picture: &mut Picture, side: usize, card: Rect, scale: f32) {
        let squirrel = self.game.squirrels()[side];
        picture.add(Shape::Fill(card, 8.0, BUTTON));
        let inside = card.inset(4.0 * scale);
        let (inside, gauge) = inside.split_top(inside.height - 7.0 * scale);
        self.draw_gauge(picture, gauge, squirrel.fuel);
        let icon = inside.height.min(0.18 * inside.width);
        let (portrait, rest) = inside.split_left(1.2 * icon);
        let portrait = Rect::around(portrait.centre(), icon, icon);
        picture.add(Shape::Fill(portrait, 6.0, MUTED));
        picture.add(Shape::Image(portrait, sprites::squirrel(side, false)));

        let (lines, nuts) = rest.split_left(rest.width - 1.4 * icon);
        let (nut, number) = nuts.split_left(0.6 * icon);
        Sprite::Nut.draw(picture, Rect::around(nut.centre(), nut.width, nut.width));
        picture.label(number, squirrel.nuts, 36.0 * scale, GOLD);

        let [name, fuel, order] = [0, 1, 2].map(|index| row(lines, index, 3));
        let (text, size, align) = (self.names[side].clone(), 18.0 * scale, Align::Left);
        picture.add(Shape::Text { area: name, text, size, colour: CREAM, align, bold: true });
        picture.text(fuel, format!("Fuel {}", squirrel.fuel), 16.0 * scale, GOLD, Align::Left);
        let text = match messages::last_order(self.game, side) {
            _ if self.game.forfeit(side).is_some() => "forfeited".to_string(),
            _ if squirrel.is_out() => "out of fuel".to_string(),
            Some(order) => order.to_string(),
            None => return,
        };
        picture.text(order, text, 16.0 * scale, CREAM, Align::Left);
    }

    fn draw_gauge(&self, picture: &mut Picture, area: Rect, fuel: usize) {
        let share = (fuel as f32 / self.game.arena().fuel.max(1) as f32).min(1.0);
        picture.fill(area, DARK);
        let inside = area.inset(1.0);
        let colour = if share > 0.25 { GOLD } else { WARNING };
        picture.fill(Rect { width: share * inside.width, ..inside }, colour);
    }
}
