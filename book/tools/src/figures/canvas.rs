//! A few shapes in SVG. They carry classes, and the book's style sheet gives them their colours.

use std::fmt::Display;

use gridquest::coordinates::{Point, Size};
use gridquest::path::Direction;

/// The side of a board's cell, in pixels.
pub const CELL: usize = 26;

/// A position in the figure, in pixels.
pub type Position = (usize, usize);

#[derive(Clone, Copy)]
pub enum Fill {
    Plain,
    Water,
    Ring,
    Gold,
    Bad,
}

#[derive(Default)]
pub struct Canvas {
    shapes: String,
}

impl Canvas {
    /// Text, centred on a position.
    pub fn text(&mut self, at: Position, text: impl Display) {
        self.label(at, "words", text);
    }

    /// Code, centred on a position.
    pub fn code(&mut self, at: Position, text: impl Display) {
        self.label(at, "code", text);
    }

    /// A small number, centred on a position.
    pub fn ruler(&mut self, at: Position, text: impl Display) {
        self.label(at, "ruler", text);
    }

    /// Text of a class that the style sheet knows, centred on a position.
    pub fn label(&mut self, (x, y): Position, class: &str, text: impl Display) {
        let text = escape(&text.to_string());
        if !text.is_empty() {
            self.shapes += &format!(r#"<text x="{x}" y="{y}" class="{class}">{text}</text>"#);
        }
    }

    /// A box with code in it, placed by its top left corner.
    pub fn boxed(&mut self, (x, y): Position, width: usize, fill: Fill, text: impl Display) {
        self.bar((x, y + CELL), width, CELL, fill);
        self.code((x + width / 2, y + CELL / 2), text);
    }

    /// An empty box of any height, placed by its bottom left corner.
    pub fn bar(&mut self, (x, bottom): Position, width: usize, height: usize, fill: Fill) {
        let class = ["plain", "water", "ring", "gold", "bad"][fill as usize];
        let (y, size) = (bottom - height, format!(r#"width="{width}" height="{height}""#));
        self.shapes += &format!(r#"<rect x="{x}" y="{y}" {size} class="{class}"/>"#);
    }

    /// Boxes side by side, each with its index above it.
    pub fn list<T: Display>(&mut self, (x, y): Position, width: usize, items: &[(Fill, T)]) {
        for (index, (fill, text)) in items.iter().enumerate() {
            self.ruler((x + index * width + width / 2, y - 9), index);
            self.boxed((x + index * width, y), width, *fill, text);
        }
    }

    /// Cells in rows and columns, placed by the top left corner.
    pub fn cells(&mut self, (x, y): Position, size: Size, style: impl Fn(Point) -> (Fill, String)) {
        for cell in size.points() {
            let (fill, text) = style(cell);
            self.boxed((x + cell.x * CELL, y + cell.y * CELL), CELL, fill, text);
        }
    }

    /// Cells with rulers above and to the left.
    pub fn board(&mut self, at: Position, size: Size, style: impl Fn(Point) -> (Fill, String)) {
        self.cells(at, size, style);
        for x in 0..size.width {
            self.ruler((middle(at, x, 0).0, at.1 - 9), x);
        }
        for y in 0..size.height {
            self.ruler((at.0 - 10, middle(at, 0, y).1), y);
        }
    }

    /// A line through the positions.
    pub fn line(&mut self, positions: &[Position]) {
        let positions: Vec<String> = positions.iter().map(|(x, y)| format!("{x} {y}")).collect();
        self.shapes += &format!(r#"<path d="M{}"/>"#, positions.join("L"));
    }

    /// A line through the positions, with a head at the last.
    pub fn arrow(&mut self, positions: &[Position]) {
        self.line(positions);
        let [.., from, (x, y)] = *positions else { return };
        let angle = (y as f64 - from.1 as f64).atan2(x as f64 - from.0 as f64);
        let transform = format!("translate({x} {y}) rotate({:.0})", angle.to_degrees());
        self.shapes += &format!(r#"<path d="M-7 -4L0 0L-7 4" transform="{transform}"/>"#);
    }

    /// The same, with dashes.
    pub fn dashed_arrow(&mut self, positions: &[Position]) {
        self.shapes += r#"<g class="dashed">"#;
        self.arrow(positions);
        self.shapes += "</g>";
    }

    /// A straight arrow whose ends are so many pixels from a position, in this direction.
    pub fn arrow_towards(&mut self, (x, y): Position, direction: Direction, ends: [isize; 2]) {
        let (dx, dy) = direction.offset();
        self.arrow(
            &ends.map(|by| (x.wrapping_add_signed(dx * by), y.wrapping_add_signed(dy * by))),
        );
    }

    /// The finished figure.
    pub fn figure(self, size: (usize, usize), caption: &str) -> String {
        figure(size, &self.shapes, caption)
    }

    /// The drawing alone, with the words that a screen reader says.
    pub fn svg(self, size: (usize, usize), words: &str) -> String {
        svg(size, &self.shapes, words)
    }
}

/// Shapes in SVG, as a figure. The caption is also what a screen reader says.
pub fn figure(size: (usize, usize), shapes: &str, caption: &str) -> String {
    let svg = svg(size, shapes, caption);
    format!("<figure>{svg}<figcaption>{}</figcaption></figure>", escape(caption))
}

fn svg((width, height): (usize, usize), shapes: &str, words: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!(r#"<svg {size} role="img" aria-label="{}">{shapes}</svg>"#, escape(words))
}

/// The middle of a cell, on a board whose corner is at `at`.
pub fn middle(at: Position, x: usize, y: usize) -> Position {
    (at.0 + x * CELL + CELL / 2, at.1 + y * CELL + CELL / 2)
}

/// A cell's fill and text.
pub fn style(fill: Fill, text: impl Display) -> (Fill, String) {
    (fill, text.to_string())
}

/// The style of a board of water with one marked cell.
pub fn one_marked(marked: Point, mark: char) -> impl Fn(Point) -> (Fill, String) {
    move |cell| {
        if cell == marked { style(Fill::Gold, mark) } else { style(Fill::Water, "") }
    }
}

/// The text as HTML.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
