//! Drawing the arena: what is in it, what is about to happen, and what just has.

use std::f32::consts::PI;

use super::{Scene, sprites};
use crate::contest::rules::{self, BITE_DAMAGE, PACK_FUEL, STONE_DAMAGE};
use crate::contest::{Event, Order, danger};
use crate::coordinates::Point;
use crate::quest::Sprite;
use crate::quest::window::camera::{Camera, MapPosition, interpolate, map_position};
use crate::quest::window::scenery;
use crate::quest::window::theme::{CREAM, DARK, GOLD, WARNING};
use crate::window::{Colour, Picture, Rect, Shape};

const DANGER: Colour = Colour::hex(0x9e1b1b);

/// A map scrolls only if its cells would be smaller than this. An arena fits the smallest phone.
const MIN_WHOLE_CELL: f32 = 12.0;

/// How many seconds a note of what happened stays over its cell.
const NOTE_SECONDS: f32 = 1.5;

impl Scene<'_> {
    pub(super) fn draw_board(&self, picture: &mut Picture, area: Rect) {
        let map = self.game.arena().map();
        let mut camera = Camera::whole(map.size(), area.inset(-6.0));
        if camera.side < MIN_WHOLE_CELL {
            camera = Camera::following(self.position(0), map.size(), area, map.tiles().side);
        }
        scenery::forest(picture, area);
        scenery::ground(picture, &camera, map);
        self.draw_danger(picture, &camera);
        self.draw_finds(picture, &camera, area);
        self.draw_ferrets(picture, &camera);
        for side in (0..self.game.squirrels().len()).rev() {
            self.draw_squirrel(picture, &camera, side);
        }
        self.draw_stones(picture, &camera);
        self.draw_notes(picture, &camera);
    }

    fn between(&self, from: Point, to: Point) -> MapPosition {
        interpolate(map_position(from), map_position(to), self.animation.progress())
    }

    /// Where a squirrel is drawn, which may be between two cells.
    fn position(&self, side: usize) -> MapPosition {
        let moved = self.game.events.iter().find_map(|event| match *event {
            Event::Moved { side: who, from, to } if who == side => Some(self.between(from, to)),
            _ => None,
        });
        moved.unwrap_or(map_position(self.game.squirrels()[side].at))
    }

    /// A dotted line along each stone's flight, and a tile on each cell of this turn's danger.
    fn draw_danger(&self, picture: &mut Picture, camera: &Camera) {
        let view = self.game.view(0);
        for stone in view.stones {
            for cell in stone.ahead(view.map).filter(|&cell| camera.is_visible(cell)) {
                let dot = camera.cell(cell).inset(0.37 * camera.side);
                picture.add(Shape::Fill(dot, dot.width, DANGER));
                picture.add(Shape::Fill(dot.inset(dot.width / 4.0), dot.width, CREAM));
            }
        }
        for cell in camera.cells() {
            if let Some(damage) = self.danger.get(&cell) {
                let tile = camera.cell(cell).inset(1.0);
                picture.add(Shape::Fill(tile, camera.side / 6.0, DANGER.faded(215)));
                picture.label(tile, damage, (0.5 * camera.side).max(11.0), CREAM);
            }
        }
    }

    fn draw_finds(&self, picture: &mut Picture, camera: &Camera, area: Rect) {
        let view = self.game.view(0);
        for &pack in view.packs {
            scenery::standing(picture, camera.cell(pack), sprites::PACK.clone(), 0.0);
        }
        let bob = 0.04 * (3.0 * self.animation.clock).sin();
        for &nut in view.nuts {
            // On a map that scrolls, a nut out of view waits at the edge on its side.
            let cell = camera.cell(nut);
            let x = cell.x.min(area.x + area.width - cell.width).max(area.x);
            let y = cell.y.min(area.y + area.height - cell.height).max(area.y);
            let image = view.map.tiles().image(Sprite::Nut);
            scenery::standing(picture, Rect { x, y, ..cell }, image, bob);
        }
    }

    fn draw_ferrets(&self, picture: &mut Picture, camera: &Camera) {
        let view = self.game.view(0);
        for &at in view.ferrets {
            let from = self.game.events.iter().find_map(|event| match *event {
                Event::FerretMoved { from, to } if to == at => Some(from),
                _ => None,
            });
            let from = from.unwrap_or(at);
            let next = rules::ferret_step(view.map, at, view.turn);
            let cell = camera.rect(self.between(from, at));
            scenery::standing(picture, cell, sprites::ferret(next.x < at.x || at.x < from.x), 0.0);
            if danger::ferrets_will_throw(&view) {
                let held = Rect { y: cell.y - 0.55 * cell.height, ..cell };
                picture.add(Shape::Image(held, sprites::STONE.clone()));
            }
        }
    }

    fn draw_squirrel(&self, picture: &mut Picture, camera: &Camera, side: usize) {
        let squirrels = self.game.squirrels();
        let mut cell = camera.rect(self.position(side));
        if squirrels.get(1 - side).is_some_and(|other| other.at == squirrels[side].at) {
            cell.x += [-0.22, 0.22][side] * cell.width;
        }
        let sideways = self.game.orders().iter().rev().find_map(|orders| match orders[side] {
            Order::Move(to) | Order::Throw(to) if to.offset().0 != 0 => Some(to.offset().0 < 0),
            _ => None,
        });
        let image = sprites::squirrel(side, sideways.unwrap_or(side == 1));
        let has_moved =
            |event: &Event| matches!(*event, Event::Moved { side: who, .. } if who == side);
        let hop = if self.game.events.iter().any(has_moved) { 0.2 } else { 0.0 };
        if !squirrels[side].is_out() {
            let glow = cell.inset(-0.12 * cell.width);
            picture.add(Shape::Fill(glow, glow.width, CREAM.faded(130)));
        }
        scenery::standing(picture, cell, image, hop * (PI * self.animation.progress()).sin());
        if squirrels[side].is_out() {
            note(picture, cell, "zzz", CREAM);
        }
    }

    /// Every stone in the air flew in the last turn. One that is gone is drawn until it arrives.
    fn draw_stones(&self, picture: &mut Picture, camera: &Camera) {
        for event in &self.game.events {
            if let Event::StoneFlew { from, to, gone } = *event
                && (!gone || self.animation.progress() < 1.0)
            {
                let cell = camera.rect(self.between(from, to));
                picture.add(Shape::Image(cell, sprites::STONE.clone()));
            }
        }
    }

    fn draw_notes(&self, picture: &mut Picture, camera: &Camera) {
        if self.animation.age > NOTE_SECONDS {
            return;
        }
        let mut noted = Vec::new();
        for event in &self.game.events {
            let (at, text, colour) = match *event {
                Event::FoundNut { at, .. } => (at, "+1 nut".to_string(), GOLD),
                Event::FoundPack { at, .. } => (at, format!("+{PACK_FUEL} fuel"), GOLD),
                Event::Bitten { at, .. } => (at, format!("Bite! -{BITE_DAMAGE}"), WARNING),
                Event::Hit { at, .. } => (at, format!("Hit! -{STONE_DAMAGE}"), WARNING),
                Event::HitFerret { at, .. } => (at, "Shoo!".to_string(), GOLD),
                _ => continue,
            };
            // Several notes on one cell are stacked.
            let below = noted.iter().filter(|&&other| other == at).count() as f32;
            noted.push(at);
            let mut cell = camera.cell(at);
            cell.y -= cell.height * (0.75 * below + 0.2 * self.animation.progress());
            note(picture, cell, &text, colour);
        }
    }
}

/// A few words on a dark label, just over a cell.
fn note(picture: &mut Picture, cell: Rect, text: &str, colour: Colour) {
    let size = (0.5 * cell.width).max(15.0);
    let area =
        Rect::around(cell.at(0.5, -0.35), size * (0.6 * text.len() as f32 + 0.6), 1.35 * size);
    picture.add(Shape::Fill(area, size / 2.0, DARK.faded(225)));
    picture.label(area, text, size, colour);
}
