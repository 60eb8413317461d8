//! Decoding a PNG whose header may lie.

use std::io::Cursor;

use image::io::{Limits, Reader};
use image::{DynamicImage, ImageFormat};

use super::FileError;
use crate::coordinates::Size;

/// Four channels of 16 bits.
const MAX_BYTES_PER_PIXEL: usize = 8;

/// What the decoder may use besides the pixels, whatever the file claims to hold.
const MAX_DECODER_BYTES: usize = 24 << 20;

pub fn decode(bytes: &[u8], max_side: usize) -> Result<DynamicImage, FileError> {
    let reader = |pixels: usize| {
        let mut limits = Limits::default();
        limits.max_alloc = Some((MAX_DECODER_BYTES + pixels * MAX_BYTES_PER_PIXEL) as u64);
        let mut reader = Reader::with_format(Cursor::new(bytes), ImageFormat::Png);
        reader.limits(limits);
        reader
    };
    let unreadable = |error| FileError::new(format!("cannot read it as a PNG picture: {error}"));

    // This reads the header alone.
    let (width, height) = reader(0).into_dimensions().map_err(unreadable)?;
    let size = Size::new(width as usize, height as usize);
    if size.width.max(size.height) > max_side {
        let cause = format!("the picture is {size}, and the limit is {max_side} pixels a side");
        return Err(FileError::new(cause));
    }
    reader(size.cells()).decode().map_err(unreadable)
}
