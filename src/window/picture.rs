//! What a window shows, as a list of shapes.

use std::fmt::Display;

use super::{Rect, Spot};
use crate::bitmap::{Colour, Image};

/// Where the lines of a text go in their rectangle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    #[doc(alias = "Center")]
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
        /// The space that it has. It is centred from top to bottom.
        area: Rect,
        /// The text.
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
#[doc(alias("DisplayList", "Scene"))]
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
