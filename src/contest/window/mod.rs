//! Playing and watching in a window.

mod board;
mod layout;
mod play;
mod scoreboard;
mod sprites;
mod watch;

use super::animation::Animation;
use super::danger::Danger;
use super::{Game, messages};
use crate::quest::window::theme::{self, CREAM, DARK, GOLD, PANEL, WARNING};
use crate::window::{Align, Colour, Picture, Rect};
use layout::Layout;

/// A match at one moment: all that a window shows, apart from its controls.
struct Scene<'a> {
    game: &'a Game,
    names: &'a [String; 2],
    danger: Danger,
    animation: &'a Animation,
}

impl Scene<'_> {
    /// `advice` is shown while there is no news.
    fn draw(&self, layout: &Layout, advice: &str) -> Picture {
        let mut picture = Picture::new(DARK);
        self.draw_board(&mut picture, layout.board);
        self.draw_ending(&mut picture, layout);
        self.draw_scoreboard(&mut picture, layout);

        picture.fill(layout.panel, PANEL);
        let news = messages::news(self.game, self.names).join(" ");
        let (text, colour) = if news.is_empty() { (advice, CREAM) } else { (&news[..], GOLD) };
        picture.text(layout.message, text, 18.0 * layout.scale, colour, Align::Centre);
        picture
    }

    fn draw_ending(&self, picture: &mut Picture, layout: &Layout) {
        let Some((headline, reason)) = messages::ending(self.game, self.names) else { return };
        let colour = if headline.ends_with("lost.") { WARNING } else { GOLD };
        self.draw_banner(picture, layout, colour, &headline, &reason);
    }

    /// It lies in the half of the board where the first squirrel is not.
    fn draw_banner(
        &self,
        picture: &mut Picture,
        layout: &Layout,
        colour: Colour,
        headline: &str,
        detail: &str,
    ) {
        let (board, view) = (layout.board, self.game.view(0));
        let is_high = 2 * view.you.at.y < view.map.size().height;
        let centre = board.at(0.5, if is_high { 0.72 } else { 0.28 });
        let width = (0.9 * board.width).min(560.0 * layout.scale);
        let area = Rect::around(centre, width, 124.0 * layout.scale);
        theme::banner(picture, area, colour, headline, detail);
    }
}
