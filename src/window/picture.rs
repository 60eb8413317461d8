//! What a window shows, as a list of shapes.

use std::fmt::Display;
use std::sync::Arc;

use super::{Rect, Spot};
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
pub struct Image(pub(super) Arc<Grid<Colour>>);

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

/// Where the lines of a text go in their rectangle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    Centre,
    /// Against the right edge.
    Right,
}

/// One thing to draw.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A filled rectangle, and the radius of its corners. A large radius makes a square a disc.
    Fill(Rect, f32, Colour),
    /// The edge of a rectangle, and its thickness, which lies inside.
    Outline(Rect, f32, Colour),
    /// A straight line, and its thickness.
    Line(Spot, Spot, f32, Colour),
    /// A filled triangle.
    Triangle([Spot; 3], Colour),
    /// An image, stretched over a rectangle.
    Image(Rect, Image),
    /// Text, wrapped at its spaces and made smaller until it fits.
    Text {
        /// The room that it has. It is centred from top to bottom.
        area: Rect,
        /// The words.
        text: String,
        /// The size of the font, at most.
        size: f32,
        /// Its colour.
        colour: Colour,
        /// Where its lines go.
        align: Align,
        /// Whether it is bold.
        bold: bool,
    },
}

/// All that one frame shows. Later shapes cover earlier ones.
///
/// ```
/// use gridquest::window::{Colour, Picture, Rect};
///
/// let button = Rect::new(10.0, 10.0, 120.0, 40.0);
/// let mut picture = Picture::new(Colour::WHITE);
/// picture.fill(button, Colour::BLACK);
/// picture.label(button, "New game", 20.0, Colour::WHITE);
///
/// assert_eq!(picture.shapes.len(), 2);
/// assert_eq!(picture.texts().collect::<Vec<_>>(), [(button, "New game")]);
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    /// What shows where there is no shape.
    pub background: Colour,
    /// The shapes, from back to front.
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// A picture with nothing in it yet.
    pub fn new(background: Colour) -> Picture {
        Picture { background, shapes: Vec::new() }
    }

    /// Adds any shape.
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Adds a filled rectangle with sharp corners.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.add(Shape::Fill(area, 0.0, colour));
    }

    /// Adds bold text in the middle of a rectangle.
    pub fn label(&mut self, area: Rect, text: impl Display, size: f32, colour: Colour) {
        let text = text.to_string();
        self.add(Shape::Text { area, text, size, colour, align: Align::Centre, bold: true });
    }

    /// Adds plain text.
    pub fn text(
        &mut self,
        area: Rect,
        text: impl Display,
        size: f32,
        colour: Colour,
        align: Align,
    ) {
        self.add(Shape::Text { area, text: text.to_string(), size, colour, align, bold: false });
    }

    /// Each text with its rectangle, which is how a test reads a picture and finds its buttons.
    pub fn texts(&self) -> impl Iterator<Item = (Rect, &str)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { area, text, .. } => Some((*area, text.as_str())),
            _ => None,
        })
    }
}
