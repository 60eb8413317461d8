//! From bytes to pixels.

use std::io::Cursor;

use image::io::{Limits, Reader};
use image::{ImageError, RgbaImage};

use super::error::FileError;

/// Four channels of 16 bits, and as much again for the decoder.
const MAX_BYTES_PER_PIXEL: u64 = 16;

/// Are these bytes a picture rather than text? Its first letters cannot tell: a map may start
/// with `BM` too. But only PBM, PGM, PPM and SVG can do without a zero byte.
pub fn is_meant(bytes: &[u8]) -> bool {
    let is_binary = bytes.contains(&0) && encoding_rs::Encoding::for_bom(bytes).is_none();
    let is_svg = bytes.windows(4).take(1000).any(|tag| tag == b"<svg");
    is_binary || is_svg || matches!(bytes, [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', ..])
}

pub fn decode(bytes: &[u8], max_side: usize) -> Result<RgbaImage, FileError> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(max_side as u32);
    limits.max_image_height = Some(max_side as u32);
    limits.max_alloc = Some(MAX_BYTES_PER_PIXEL * max_side.pow(2) as u64);
    let mut reader =
        Reader::new(Cursor::new(bytes)).with_guessed_format().expect("it is in memory");
    reader.limits(limits);
    Err(FileError::new(match reader.decode() {
        Ok(picture) if picture.width().min(picture.height()) > 0 => return Ok(picture.into_rgba8()),
        Ok(_) => "the picture has no pixels".into(),
        Err(ImageError::Limits(_)) => {
            format!("the picture is past the limit of {max_side} pixels a side")
        }
        Err(ImageError::Unsupported(_)) => {
            "cannot read this kind of file. Save a picture as PNG, BMP or PGM, and text as UTF-8"
                .into()
        }
        Err(error) => format!("cannot read the picture: {error}"),
    }))
}
