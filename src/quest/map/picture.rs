//! A PNG, in which a pixel is a cell and a dark one is a wall.

use image::LumaA;

use super::Map;
use crate::coordinates::{Point, Size};
use crate::files::{FileError, Note, png};
use crate::grid::Grid;
use crate::quest::Tiles;
use crate::search::MAX_SIDE;

pub fn read(bytes: &[u8], tiles: &Tiles) -> Result<Map, FileError> {
    let pixels = png::decode(bytes, MAX_SIDE)?.into_luma_alpha8();
    let size = Size::new(pixels.width() as usize, pixels.height() as usize);
    let cost = |at: Point| {
        let is_dark = darkness(&pixels[(at.x as u32, at.y as u32)]) > 127;
        tiles.given_cost(if is_dark { '1' } else { '0' }).unwrap_or(u8::from(!is_dark))
    };
    let map = Map { is_maze: true, ..Map::from_costs(Grid::from_fn(size, cost)) };

    let mut notes = Vec::new();
    let is_black_or_white = |pixel: &LumaA<u8>| matches!(pixel.0, [0 | 255, 255]);
    if tiles.walls.is_none() && !pixels.pixels().all(is_black_or_white) {
        notes.push(Note::new(
            "a pixel darker than mid-grey is read as a wall, and a transparent one as white. \
             For light walls, give --wall 0",
        ));
    }
    Ok(map.with_notes(notes, tiles))
}

/// From 0 to 255, as the pixel looks on white paper.
fn darkness(&LumaA([light, alpha]): &LumaA<u8>) -> u32 {
    u32::from(255 - light) * u32::from(alpha) / 255
}
