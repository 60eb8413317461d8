//! Putting the pictures of a game and of a solution together.

use std::f32::consts::{PI, TAU};

use super::camera::Camera;
use super::layout::{BUTTONS, Layout};
use super::theme::{self, CREAM, DARK, GOLD, WARNING};
use super::{Screen, panel, scenery};
use crate::path::Path;
use crate::quest::{Level, Map, NoPath, Sprite, Status, messages};
use crate::window::{Colour, Picture, Rect, Shape, Spot};

/// How many of the last cells still show paw prints.
const PAW_PRINTS: usize = 24;

pub fn instructions(map: &Map) -> String {
    let mud =
        messages::mud_costs(map).map_or(String::new(), |costs| format!(", or {costs} in mud"));
    format!(
        "Lead the squirrel to the nut with the arrow keys. Each move costs one fuel{mud}. \
         Bumping a wall is free."
    )
}

impl Screen {
    pub(super) fn draw(&self, layout: &Layout) -> Picture {
        let (level, status) = (self.game.level(), self.game.status());
        let camera = self.camera(layout.board);
        let mut picture = Picture::new(DARK);
        scenery::forest(&mut picture, layout.board);
        scenery::ground(&mut picture, &camera, &level.map);
        self.draw_prints(&mut picture, &camera);
        if let Some(Ok(path)) = &self.path {
            scenery::path(&mut picture, &camera, &level.map, path);
        }
        self.draw_characters(&mut picture, &camera);
        if camera.scrolls() {
            self.draw_minimap(&mut picture, layout.board);
        }
        if status != Status::Playing {
            self.draw_ending(&mut picture, &camera, layout.board);
        }

        let message = match (&self.refusal, &self.path, status) {
            (Some(refusal), _, Status::Playing) => refusal.clone(),
            (_, Some(way), Status::Playing | Status::Lost) => {
                messages::path_summary(way, &level.map, self.game.fuel())
            }
            _ => self.instructions.clone(),
        };
        panel::draw(&mut picture, layout, level, self.game.fuel(), &message);
        let lit = [self.path.is_some(), status == Status::Lost, status == Status::Won];
        for (index, (_, label)) in BUTTONS.into_iter().enumerate() {
            theme::button(&mut picture, layout.buttons[index], label, lit[index]);
        }
        picture
    }

    fn draw_prints(&self, picture: &mut Picture, camera: &Camera) {
        for (age, &cell) in self.game.trail().iter().rev().take(PAW_PRINTS).enumerate() {
            let colour = Colour::hex(0x2c4a1c).faded((150 - 5 * age) as u8);
            for (dx, dy) in [(0.3, 0.52), (0.56, 0.34)] {
                let Spot { x, y } = camera.cell(cell).at(dx, dy);
                let side = camera.side / 7.0;
                picture.add(Shape::Fill(Rect::new(x, y, side, side), side, colour));
            }
        }
    }

    fn draw_characters(&self, picture: &mut Picture, camera: &Camera) {
        let level = self.game.level();
        let nut = level.map.tiles().image(Sprite::Nut);
        let squirrel = camera.rect(self.position());
        let bob = (3.0 * self.clock).sin();
        if self.game.status() == Status::Won {
            let jump = 0.25 * (7.0 * self.clock).sin().abs();
            scenery::character(picture, squirrel, self.squirrel.clone(), jump);
            let held = Rect { y: squirrel.y - (0.85 + jump) * camera.side, ..squirrel };
            picture.add(Shape::Image(held.inset(camera.side / 8.0), nut));
            sparkles(picture, squirrel, self.clock);
        } else {
            let glow = camera.cell(level.nut).inset(-camera.side * (0.16 + 0.06 * bob));
            picture.add(Shape::Fill(glow, glow.width, GOLD.faded(110)));
            scenery::character(picture, camera.cell(level.nut), nut, 0.04 * bob);
            scenery::character(
                picture,
                squirrel,
                self.squirrel.clone(),
                0.2 * (PI * self.hop.1).sin(),
            );
        }
    }

    /// The whole map in a corner: the top right one, unless the squirrel is there.
    fn draw_minimap(&self, picture: &mut Picture, board: Rect) {
        let level = self.game.level();
        let side = 0.3 * board.width.min(board.height);
        let size = level.map.size();
        let height = side * (size.height as f32 / size.width as f32).clamp(0.3, 1.0);
        let mut area = Rect::new(board.x + board.width - side, board.y, side, height);
        if area.inset(-side / 2.0).contains(self.camera(board).rect(self.position()).centre()) {
            area.y += board.height - height;
        }
        let camera = Camera::whole(size, area);
        picture.add(Shape::Fill(camera.area().inset(-5.0), 6.0, DARK));
        picture.add(Shape::Image(camera.area(), self.minimap.clone()));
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
            _ => (WARNING, "Press R to try again."),
        };
        let status_line = messages::status_line(&self.game);
        let (first, more) =
            status_line.split_at(status_line.find('!').map_or(status_line.len(), |at| at + 1));
        theme::banner(picture, banner, colour, first, format!("{more}\n{advice}").trim());
    }
}

/// A ring of specks that turns about a cell.
fn sparkles(picture: &mut Picture, cell: Rect, clock: f32) {
    for index in 0..10 {
        let (sine, cosine) = (clock + TAU * index as f32 / 10.0).sin_cos();
        let position = cell.at(0.5 + 1.4 * cosine, 0.1 + 1.4 * sine);
        let side = cell.width / 6.0;
        let colour = if index % 2 == 0 { GOLD } else { CREAM };
        picture.fill(Rect::around(position, side, side), colour);
    }
}

pub fn solution_picture(level: &Level, way: &Result<Path, NoPath>, area: Rect) -> Picture {
    let Level { map, start, nut, fuel, .. } = level;
    let layout = Layout::new(area);
    let camera = Camera::whole(map.size(), layout.board);
    let mut picture = Picture::new(DARK);
    scenery::forest(&mut picture, layout.board);
    scenery::ground(&mut picture, &camera, map);
    if let Ok(path) = way {
        scenery::path(&mut picture, &camera, map, path);
    }
    for (&cell, sprite) in [(nut, Sprite::Nut), (start, Sprite::Squirrel)] {
        scenery::character(&mut picture, camera.cell(cell), map.tiles().image(sprite), 0.0);
    }
    let message = format!("From {start}\nto {nut}.\n{}", messages::path_summary(way, map, *fuel));
    panel::draw(&mut picture, &layout, level, *fuel, &message);
    picture
}
