//! Putting the pictures of a game and of a solution together.

use std::f32::consts::{PI, TAU};

use super::camera::Camera;
use super::panel::Layout;
use super::theme::{self, ALARM, CREAM, GOLD, NIGHT};
use super::{BUTTONS, Screen, scenery};
use crate::quest::{Level, Solution, Sprite, Status, words};
use crate::window::{Align, Colour, Picture, Rect, Shape, Spot};

const INSTRUCTIONS: &str = "Lead the squirrel to the nut with the arrow keys. Each move costs one \
                            fuel. Bumping a wall is free.";

/// How many of the last cells still show paw prints.
const PRINTS: usize = 24;

impl Screen {
    pub(super) fn draw(&self, layout: &Layout) -> Picture {
        let (level, status) = (self.game.level(), self.game.status());
        let camera = self.camera(layout.board);
        let mut picture = Picture::new(NIGHT);
        scenery::forest(&mut picture, layout.board);
        scenery::ground(&mut picture, &camera, &level.map);
        self.draw_prints(&mut picture, &camera);
        if let Some(Ok(path)) = &self.way {
            scenery::way(&mut picture, &camera, &level.map, path);
        }
        self.draw_figures(&mut picture, &camera);
        if camera.scrolls() {
            self.draw_overview(&mut picture, layout.board);
        }
        if status != Status::Playing {
            self.draw_ending(&mut picture, &camera, layout.board);
        }

        let message = match (&self.way, status) {
            (Some(way), Status::Playing | Status::Lost) => words::verdict(way, self.game.fuel()),
            _ => INSTRUCTIONS.to_string(),
        };
        layout.draw(&mut picture, level, self.game.fuel(), &message);
        let lit = [self.way.is_some(), status == Status::Lost, status == Status::Won];
        for (index, (_, label)) in BUTTONS.into_iter().enumerate() {
            theme::button(&mut picture, layout.buttons[index], label, lit[index]);
        }
        picture
    }

    fn draw_prints(&self, picture: &mut Picture, camera: &Camera) {
        for (age, &cell) in self.game.trail().iter().rev().take(PRINTS).enumerate() {
            let colour = Colour::hex(0x2c4a1c).faded((150 - 5 * age) as u8);
            for (across, down) in [(0.3, 0.52), (0.56, 0.34)] {
                let Spot { x, y } = camera.cell(cell).at(across, down);
                let side = camera.side / 7.0;
                picture.add(Shape::Fill(Rect::new(x, y, side, side), side, colour));
            }
        }
    }

    fn draw_figures(&self, picture: &mut Picture, camera: &Camera) {
        let level = self.game.level();
        let nut = level.map.tiles().image(Sprite::Nut);
        let squirrel = camera.rect(self.position());
        let bob = (3.0 * self.clock).sin();
        if self.game.status() == Status::Won {
            let jump = 0.25 * (7.0 * self.clock).sin().abs();
            scenery::figure(picture, squirrel, self.squirrel.clone(), jump);
            let held = Rect { y: squirrel.y - (0.85 + jump) * camera.side, ..squirrel };
            picture.add(Shape::Image(held.inset(camera.side / 8.0), nut));
            sparkles(picture, squirrel, self.clock);
        } else {
            let glow = camera.cell(level.nut).inset(-camera.side * (0.16 + 0.06 * bob));
            picture.add(Shape::Fill(glow, glow.width, GOLD.faded(110)));
            scenery::figure(picture, camera.cell(level.nut), nut, 0.04 * bob);
            scenery::figure(
                picture,
                squirrel,
                self.squirrel.clone(),
                0.2 * (PI * self.hop.1).sin(),
            );
        }
    }

    /// The whole map in a corner: the top right one, unless the squirrel is there.
    fn draw_overview(&self, picture: &mut Picture, board: Rect) {
        let level = self.game.level();
        let side = 0.3 * board.width.min(board.height);
        let size = level.map.size();
        let height = side * (size.height as f32 / size.width as f32).clamp(0.3, 1.0);
        let mut room = Rect::new(board.x + board.width - side, board.y, side, height);
        if room.inset(-side / 2.0).contains(self.camera(board).rect(self.position()).centre()) {
            room.y += board.height - height;
        }
        let camera = Camera::whole(size, room);
        picture.add(Shape::Fill(camera.area().inset(-5.0), 6.0, NIGHT));
        picture.add(Shape::Image(camera.area(), self.overview.clone()));
        for (cell, sprite) in [(level.nut, Sprite::Nut), (self.game.squirrel(), Sprite::Squirrel)] {
            sprite.draw(picture, Rect::around(camera.cell(cell).centre(), 16.0, 16.0));
        }
    }

    /// A banner, in the half of the window where the squirrel is not.
    fn draw_ending(&self, picture: &mut Picture, camera: &Camera, board: Rect) {
        let is_high = camera.cell(self.game.squirrel()).y < board.centre().y;
        let centre = board.at(0.5, if is_high { 0.72 } else { 0.28 });
        let width = (0.9 * board.width).min(500.0);
        let banner = Rect::around(centre, width, 124.0);
        let (colour, advice) = match self.game.status() {
            Status::Won => (GOLD, "Press N for the next level."),
            _ => (ALARM, "Press R to try again."),
        };
        picture.add(Shape::Fill(banner.inset(-3.0), 15.0, colour));
        picture.add(Shape::Fill(banner, 12.0, NIGHT));
        let (headline, rest) = banner.inset(14.0).split_top(48.0);
        let standing = words::standing(&self.game);
        let (first, more) =
            standing.split_at(standing.find('!').map_or(standing.len(), |at| at + 1));
        picture.label(headline, first, 36.0, colour);
        picture.text(rest, format!("{more}\n{advice}").trim(), 17.0, CREAM, Align::Centre);
    }
}

/// A ring of specks that turns about a cell.
fn sparkles(picture: &mut Picture, cell: Rect, clock: f32) {
    for index in 0..10 {
        let (sine, cosine) = (clock + TAU * index as f32 / 10.0).sin_cos();
        let spot = cell.at(0.5 + 1.4 * cosine, 0.1 + 1.4 * sine);
        let side = cell.width / 6.0;
        let colour = if index % 2 == 0 { GOLD } else { CREAM };
        picture.fill(Rect::around(spot, side, side), colour);
    }
}

pub fn solution_picture(Solution { level, way }: &Solution, area: Rect) -> Picture {
    let Level { map, start, nut, fuel, .. } = level;
    let layout = Layout::new(area);
    let camera = Camera::whole(map.size(), layout.board);
    let mut picture = Picture::new(NIGHT);
    scenery::forest(&mut picture, layout.board);
    scenery::ground(&mut picture, &camera, map);
    if let Ok(path) = way {
        scenery::way(&mut picture, &camera, map, path);
    }
    for (&cell, sprite) in [(nut, Sprite::Nut), (start, Sprite::Squirrel)] {
        scenery::figure(&mut picture, camera.cell(cell), map.tiles().image(sprite), 0.0);
    }
    let message = format!("From {start}\nto {nut}.\n{}", words::verdict(way, *fuel));
    layout.draw(&mut picture, level, *fuel, &message);
    picture
}
