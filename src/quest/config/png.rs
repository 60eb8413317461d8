//! A tile's picture, from a PNG file.

use std::io::Cursor;
use std::path::Path;

use image::ImageFormat::Png;
use image::io::{Limits, Reader};

use crate::bitmap::{Colour, Image};
use crate::coordinates::Size;
use crate::files::{self, FileError};
use crate::grid::Grid;

/// The most pixels that a picture may have along a side.
pub const MAX_PICTURE_SIDE: usize = 1024;

const MAX_FILE_BYTES: usize = 8 << 20;

/// What the decoder may use, whatever the file claims to hold.
const MAX_DECODER_BYTES: u64 = 32 << 20;

/// The picture in a file, or `None` if there is no such file.
pub fn load(file: &Path) -> Result<Option<Image>, FileError> {
    if !file.is_file() {
        return Ok(None);
    }
    let bytes = files::read_bytes(file, MAX_FILE_BYTES)?;
    decode(&bytes).map(Some).map_err(|cause| FileError::new(cause).in_file(file))
}

fn decode(bytes: &[u8]) -> Result<Image, String> {
    let reader = || {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_DECODER_BYTES);
        let mut reader = Reader::with_format(Cursor::new(bytes), Png);
        reader.limits(limits);
        reader
    };
    let unreadable = |error| format!("cannot read it as a PNG picture: {error}");

    // This reads the header alone.
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    let size = Size::new(width as usize, height as usize);
    if size.width.max(size.height) > MAX_PICTURE_SIDE {
        return Err(format!(
            "the picture is {size}, and the limit is {MAX_PICTURE_SIDE} pixels a side"
        ));
    }
    let pixels = reader().decode().map_err(unreadable)?.into_rgba8();
    Ok(Image::new(Grid::from_fn(size, |at| Colour(pixels[(at.x as u32, at.y as u32)].0))))
}
