//! Colours and images as plain data, so that a map can carry its tiles' pixels and know no window.

use std::sync::Arc;

use crate::grid::Grid;

/// Red, green, blue and opacity, each from 0 to 255.
///
/// ```
/// use gridquest::window::Colour;
///
/// assert_eq!(Colour::hex(0xff8000), Colour([255, 128, 0, 255]));
/// assert_eq!(Colour::BLACK.faded(51), Colour([0, 0, 0, 51]));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("Color", "Rgba"))]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// Black.
    pub const BLACK: Colour = Colour::hex(0x000000);
    /// White.
    pub const WHITE: Colour = Colour::hex(0xffffff);

    /// A solid colour, written as on the web: `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour([red, green, blue, 255])
    }

    /// The same colour with this opacity. At 0 it cannot be seen.
    #[doc(alias = "with_alpha")]
    pub const fn faded(self, opacity: u8) -> Colour {
        let [red, green, blue, _] = self.0;
        Colour([red, green, blue, opacity])
    }
}

/// A grid of pixels. A clone shares them, so it is cheap to draw one image many times.
///
/// ```
/// use gridquest::window::{Colour, Image};
/// use gridquest::{coordinates::Size, grid::Grid};
///
/// let snow = Image::new(Grid::new(Size::new(16, 16), Colour::WHITE));
/// assert_eq!(snow.pixels().size().cells(), 256);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[doc(alias("Bitmap", "Texture"))]
pub struct Image(pub(crate) Arc<Grid<Colour>>);

impl Image {
    /// An image of these pixels. A window shows up to 4,096 a side.
    pub fn new(pixels: Grid<Colour>) -> Image {
        Image(Arc::new(pixels))
    }

    /// Its pixels.
    pub fn pixels(&self) -> &Grid<Colour> {
        &self.0
    }
}
