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
    let size = claimed_size(bytes).unwrap_or(Size::new(0, 0));
    if size.width.max(size.height) > max_side {
        let cause = format!("the picture is {size}, and the limit is {max_side} pixels a side");
        return Err(FileError::new(cause));
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some((MAX_DECODER_BYTES + size.cells() * MAX_BYTES_PER_PIXEL) as u64);
    let mut reader = Reader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    let unreadable = |error| FileError::new(format!("cannot read it as a PNG picture: {error}"));
    reader.decode().map_err(unreadable)
}

/// Every PNG has its width and height at the same place, in its first chunk.
fn claimed_size(bytes: &[u8]) -> Option<Size> {
    let header = bytes.get(12..)?.strip_prefix(b"IHDR")?;
    let number = |at| Some(u32::from_be_bytes(*header.get(at..)?.first_chunk()?) as usize);
    Some(Size::new(number(0)?, number(4)?))
}
