//! Drawing a map, and a path over it.

use super::camera::{Camera, MIN_CELL};
use super::theme::{DARK, GOLD};
use crate::coordinates::{Point, Size};
use crate::path::{Direction, Path};
use crate::quest::pathfinder::steps;
use crate::quest::{Map, Sprite, art};
use crate::window::{Colour, Image, Picture, Rect, Shape};

const SHADOW: Colour = Colour::hex(0x10281a).faded(80);

/// The largest minimap, in pixels.
const MAX_MINIMAP: Size = Size::new(640, 640);

/// The side of a tile of the forest, in pixels.
const FOREST_SIDE: f32 = 80.0;

/// Trees, over all of a viewport and a little beyond its right and bottom edges.
pub fn forest(picture: &mut Picture, viewport: Rect) {
    let size = Size::new(
        (viewport.width / FOREST_SIDE) as usize + 1,
        (viewport.height / FOREST_SIDE) as usize + 1,
    );
    for tile in size.points() {
        let (x, y) =
            (viewport.x + tile.x as f32 * FOREST_SIDE, viewport.y + tile.y as f32 * FOREST_SIDE);
        picture.add(Shape::Image(Rect::new(x, y, FOREST_SIDE, FOREST_SIDE), art::forest()));
    }
}

pub fn ground(picture: &mut Picture, camera: &Camera, map: &Map) {
    // A wooden fence.
    picture.add(Shape::Fill(camera.area().inset(-9.0), 8.0, Colour::hex(0x3a2016)));
    picture.add(Shape::Fill(camera.area().inset(-6.0), 5.0, Colour::hex(0x9c6a36)));
    picture.fill(camera.area().inset(-2.0), Colour::hex(0x3a2016));
    if camera.side < MIN_CELL {
        return picture.add(Shape::Image(camera.area(), minimap(map)));
    }
    // Drawing one image many times in a row is far quicker than changing between images.
    for tile in &map.tiles().kinds {
        let areas: Vec<Rect> = camera
            .cells()
            .filter(|&cell| map.letters()[cell] == tile.letter)
            .map(|cell| camera.cell(cell))
            .collect();
        let image = tile.picture.clone().unwrap_or_else(|| tile.sprite().image());
        if !tile.is_wall() && tile.sprite() != Sprite::Grass {
            let grass = map.tiles().image(Sprite::Grass);
            picture.shapes.extend(areas.iter().map(|&area| Shape::Image(area, grass.clone())));
        }
        picture.shapes.extend(areas.iter().map(|&area| Shape::Image(area, image.clone())));
    }
    for plant in [Sprite::Flowers, Sprite::Tuft] {
        for cell in camera.cells().filter(|&cell| plant_at(map, cell) == Some(plant)) {
            plant.draw(picture, camera.cell(cell));
        }
    }
    for cell in camera.cells().filter(|&cell| map.open()[cell]) {
        shade(picture, camera.cell(cell), cell, map);
    }
}

/// Plants are scattered by a hash of the cell, so they stay put from frame to frame.
fn plant_at(map: &Map, cell: Point) -> Option<Sprite> {
    let tile = map.tile(cell);
    if tile.sprite() != Sprite::Grass || tile.picture.is_some() {
        return None;
    }
    match (cell.x * cell.x * 7 + cell.y * cell.y * 13 + cell.x * cell.y * 5 + cell.x + 3) % 29 {
        0 => Some(Sprite::Flowers),
        1..=3 => Some(Sprite::Tuft),
        _ => None,
    }
}

/// A faint chessboard helps in counting moves. Walls cast a shadow down and to the right.
fn shade(picture: &mut Picture, area: Rect, cell: Point, map: &Map) {
    if (cell.x + cell.y) % 2 == 1 {
        picture.fill(area, SHADOW.faded(14));
    }
    let has_wall = |towards: Direction| towards.step(cell).is_some_and(|next| !map.open()[next]);
    let (top, rest) = area.split_top(area.height / 4.0);
    let width = area.width / 8.0;
    if has_wall(Direction::Up) {
        picture.fill(top, SHADOW);
    } else if has_wall(Direction::UpLeft) {
        picture.fill(Rect { width, ..top }, SHADOW);
    }
    if has_wall(Direction::Left) {
        picture.fill(Rect { width, ..rest }, SHADOW);
    }
}

/// The map with a pixel for each cell, or for each block of cells if it is large.
pub fn minimap(map: &Map) -> Image {
    let (pixels, _) = map.shrunk(MAX_MINIMAP, |cell| {
        Colour::hex(match map.tile(cell).sprite() {
            Sprite::RedBrick => 0x9c3b2e,
            Sprite::GreyBrick => 0x474d5e,
            Sprite::Mud => 0x7d5a3a,
            _ => 0x77b94f,
        })
    });
    Image::new(pixels)
}

/// A path as arrows. Where they would be too small or cannot point its way, it is a line.
pub fn path(picture: &mut Picture, camera: &Camera, map: &Map, path: &Path) {
    if camera.side < MIN_CELL || path.has_diagonals() {
        return line(picture, camera, path);
    }
    for (cell, direction) in steps(path).skip(1).filter(|&(cell, _)| camera.is_visible(cell)) {
        picture.add(Shape::Image(camera.cell(cell), map.tiles().image(Sprite::Arrow(direction))));
    }
}

fn line(picture: &mut Picture, camera: &Camera, path: &Path) {
    let cells = path.cells().unwrap_or_default();
    // One corner for every few pixels is as good as one for every cell.
    let stride = (3.0 / camera.side).ceil().clamp(1.0, 64.0) as usize;
    let corners = cells.iter().step_by(stride).chain(cells.last());
    let positions: Vec<_> = corners.map(|&cell| camera.cell(cell).centre()).collect();
    for (width, colour) in [(5.0, DARK), (2.5, GOLD)] {
        picture
            .shapes
            .extend(positions.windows(2).map(|ends| Shape::Line(ends[0], ends[1], width, colour)));
    }
    if camera.side >= MIN_CELL {
        for (cell, direction) in steps(path).skip(1) {
            arrow_head(picture, camera.cell(cell), direction);
        }
    }
}

fn arrow_head(picture: &mut Picture, cell: Rect, direction: Direction) {
    let (dx, dy) = direction.offset();
    let angle = (dy as f32).atan2(dx as f32);
    for (reach, colour) in [(0.36, DARK), (0.26, GOLD)] {
        let corner = |turn: f32| {
            let (sine, cosine) = (angle + turn).sin_cos();
            cell.at(0.5 + reach * cosine, 0.5 + reach * sine)
        };
        picture.add(Shape::Triangle([corner(0.0), corner(2.3), corner(-2.3)], colour));
    }
}

/// The squirrel or the nut, with its shadow, lifted by this share of a cell. It is never drawn
/// too small to see.
pub fn character(picture: &mut Picture, cell: Rect, image: Image, lift: f32) {
    standing(picture, cell.inset(((cell.width - 28.0) / 2.0).min(0.0)), image, lift);
}

/// The same, but no larger than its area, for a map that is crowded.
pub fn standing(picture: &mut Picture, area: Rect, image: Image, lift: f32) {
    let (_, feet) = area.split_top(0.78 * area.height);
    let feet = Rect { x: feet.at(0.12, 0.0).x, width: 0.76 * feet.width, ..feet };
    picture.add(Shape::Fill(feet, feet.height, SHADOW));
    picture.add(Shape::Image(Rect { y: area.y - (0.08 + lift) * area.height, ..area }, image));
}
