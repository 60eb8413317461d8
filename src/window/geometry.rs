//! Positions in a window, in pixels, and how a board's cells lie over them.

use crate::coordinates::{Point, Size};

/// A position in the window. As on a board, x runs right and y runs down.
#[derive(Debug, Clone, Copy, PartialEq)]
#[doc(alias("Position", "Vec2"))]
pub struct Spot {
    /// Pixels from the left edge.
    pub x: f32,
    /// Pixels from the top edge.
    pub y: f32,
}

/// An upright rectangle in the window.
///
/// ```
/// use gridquest::window::{Rect, Spot};
///
/// let (bar, rest) = Rect::new(0.0, 0.0, 800.0, 600.0).split_top(100.0);
/// assert_eq!(rest, Rect::new(0.0, 100.0, 800.0, 500.0));
/// assert_eq!(bar.centre(), Spot { x: 400.0, y: 50.0 });
/// assert_eq!(bar.split_left(300.0).1.inset(10.0), Rect::new(310.0, 10.0, 480.0, 80.0));
/// assert_eq!(bar.at(0.25, 1.0), Spot { x: 200.0, y: 100.0 });
/// assert!(bar.contains(bar.centre()) && !rest.contains(bar.centre()));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Rect {
    /// The rectangle with its top left corner at (x, y).
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect { x, y, width, height }
    }

    /// The rectangle with its middle at this position.
    pub(crate) fn around(middle: Spot, width: f32, height: f32) -> Rect {
        Rect::new(middle.x - width / 2.0, middle.y - height / 2.0, width, height)
    }

    /// The position at these fractions of its width and its height.
    pub fn at(self, across: f32, down: f32) -> Spot {
        Spot { x: self.x + across * self.width, y: self.y + down * self.height }
    }

    /// Its middle.
    #[doc(alias = "center")]
    pub fn centre(self) -> Spot {
        self.at(0.5, 0.5)
    }

    /// Is the position inside? The left and top edges are, and the other two are not.
    pub fn contains(self, position: Spot) -> bool {
        (self.x..self.x + self.width).contains(&position.x)
            && (self.y..self.y + self.height).contains(&position.y)
    }

    /// What is left inside a margin.
    pub fn inset(self, margin: f32) -> Rect {
        let margin = margin.min(self.width / 2.0).min(self.height / 2.0);
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Rect::new(self.x + margin, self.y + margin, width, height)
    }

    /// A strip along the top, and the rest.
    pub fn split_top(self, height: f32) -> (Rect, Rect) {
        let height = height.min(self.height).max(0.0);
        (Rect { height, ..self }, Rect { y: self.y + height, height: self.height - height, ..self })
    }

    /// A strip along the left, and the rest.
    pub fn split_left(self, width: f32) -> (Rect, Rect) {
        let width = width.min(self.width).max(0.0);
        (Rect { width, ..self }, Rect { x: self.x + width, width: self.width - width, ..self })
    }
}

/// A board of square cells, laid in the middle of a rectangle. It goes from cells to pixels for
/// drawing, and from pixels to cells for clicking.
///
/// ```
/// use gridquest::coordinates::{Point, Size};
/// use gridquest::window::{Rect, Spot, Tiling};
///
/// let tiling = Tiling::fit(Size::new(3, 2), Rect::new(0.0, 0.0, 500.0, 200.0));
/// assert_eq!(tiling.area(), Rect::new(100.0, 0.0, 300.0, 200.0));
/// assert_eq!(tiling.rect(Point::new(2, 1)), Rect::new(300.0, 100.0, 100.0, 100.0));
/// assert_eq!(tiling.cell_at(Spot { x: 399.0, y: 0.0 }), Some(Point::new(2, 0)));
/// assert_eq!(tiling.cell_at(Spot { x: 99.0, y: 0.0 }), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[doc(alias = "GridLayout")]
pub struct Tiling {
    size: Size,
    corner: Spot,
    side: f32,
}

impl Tiling {
    /// The largest cells that fit.
    pub fn fit(size: Size, area: Rect) -> Tiling {
        let (columns, rows) = (size.width.max(1) as f32, size.height.max(1) as f32);
        let exact = (area.width / columns).min(area.height / rows);
        // Whole pixels keep the lines between cells sharp and even.
        let side = if exact >= 2.0 { exact.floor() } else { exact };
        let x = (area.centre().x - side * columns / 2.0).floor();
        let y = (area.centre().y - side * rows / 2.0).floor();
        Tiling { size, corner: Spot { x, y }, side }
    }

    /// The side of a cell.
    pub fn side(self) -> f32 {
        self.side
    }

    /// The whole board.
    pub fn area(self) -> Rect {
        let (columns, rows) = (self.size.width as f32, self.size.height as f32);
        Rect::new(self.corner.x, self.corner.y, columns * self.side, rows * self.side)
    }

    /// Where a cell is drawn.
    pub fn rect(self, cell: Point) -> Rect {
        let x = self.corner.x + cell.x as f32 * self.side;
        let y = self.corner.y + cell.y as f32 * self.side;
        Rect::new(x, y, self.side, self.side)
    }

    /// The cell under a position, if there is one.
    pub fn cell_at(self, position: Spot) -> Option<Point> {
        let x = (position.x - self.corner.x) / self.side;
        let y = (position.y - self.corner.y) / self.side;
        let cell = Point::new(x as usize, y as usize);
        (self.area().contains(position) && self.size.contains(cell)).then_some(cell)
    }
}
