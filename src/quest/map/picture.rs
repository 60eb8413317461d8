//! A picture, in which a pixel is a cell and a dark one is a wall.

use image::{Pixel, Rgba};

use super::{Map, ends};
use crate::coordinates::{Point, Size};
use crate::files::{FileError, Note, picture};
use crate::grid::Grid;
use crate::quest::Tiles;
use crate::search::MAX_SIDE;

pub fn read(bytes: &[u8], tiles: &Tiles) -> Result<Map, FileError> {
    let pixels = picture::decode(bytes, MAX_SIDE)?;
    let size = Size::new(pixels.width() as usize, pixels.height() as usize);
    let (mut all, mut dark) = ([0; 8], [0; 8]);
    for (hue, is_dark) in pixels.pixels().map(look) {
        all[hue] += 1;
        dark[hue] += usize::from(is_dark);
    }
    // A few pixels of a strong colour are marks. More are walls if most walls have that colour.
    let is_main = |hue: usize| 2 * dark[hue] > dark.iter().sum();
    let is_mark: [bool; 8] =
        std::array::from_fn(|hue| hue > 0 && all[hue] <= 2.max(size.cells() / 10) && !is_main(hue));
    if (1..8).any(|hue| dark[hue] > 0 && !is_mark[hue] && !is_main(hue)) {
        return Err(FileError::new(
            "a strong colour covers too much to be a mark, and may be wall \
             or open ground. Paint it black or white",
        ));
    }
    let cost = |at: Point| match look(&pixels[(at.x as u32, at.y as u32)]) {
        (hue, _) if is_mark[hue] => 1,
        (_, is_dark) => {
            tiles.given_cost(if is_dark { '1' } else { '0' }).unwrap_or(u8::from(!is_dark))
        }
    };
    let costs = Grid::from_fn(size, cost);
    let mut map = Map::maze(ends::gaps(&costs), costs);
    if tiles.walls.is_none()
        && !pixels.pixels().all(|pixel| matches!(pixel.0, [0, 0, 0, 255] | [255, 255, 255, 255]))
    {
        map.notes.push(Note::new(
            "a pixel darker than mid-grey is read as a wall, but a few of a strong colour as open \
             ground. For light walls, give --wall 0",
        ));
    }
    Ok(map)
}

/// How a pixel looks on white paper: its hue, and whether it is dark. The hue has a bit for each of
/// red, green and blue that stands out, so it is 0 unless the colour is strong.
fn look(pixel: &Rgba<u8>) -> (usize, bool) {
    let on_white = |light: u8| 255 - usize::from(255 - light) * usize::from(pixel[3]) / 255;
    let channels = pixel.to_rgb().0.map(on_white);
    let least = channels.into_iter().min().unwrap_or(0);
    let hue = channels.into_iter().fold(0, |hue, light| 2 * hue + usize::from(light >= least + 96));
    (hue, on_white(pixel.to_luma()[0]) < 128)
}
