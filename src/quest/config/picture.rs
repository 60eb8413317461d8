//! A tile's picture, from a file.

use std::path::Path;

use crate::bitmap::{Colour, Image};
use crate::coordinates::Size;
use crate::files::{self, FileError};
use crate::grid::Grid;

/// The most pixels that a picture may have along a side.
pub const MAX_PICTURE_SIDE: usize = 1024;

const MAX_FILE_BYTES: usize = 8 << 20;

/// The picture in a file, or `None` if there is no such file.
pub fn load(file: &Path) -> Result<Option<Image>, FileError> {
    if !file.is_file() {
        return Ok(None);
    }
    let bytes = files::read_bytes(file, MAX_FILE_BYTES)?;
    let picture = files::picture::decode(&bytes, MAX_PICTURE_SIDE);
    let pixels = picture.map_err(|error| error.in_file(file))?;
    let size = Size::new(pixels.width() as usize, pixels.height() as usize);
    Ok(Some(Image::new(Grid::from_fn(size, |at| Colour(pixels[(at.x as u32, at.y as u32)].0)))))
}
