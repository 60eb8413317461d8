//! Shapes: reading them, turning them and placing them on a board.

use crate::coordinates::{Point, Size};

/// At least one cell. The cells are in reading order, and touch the top and the left edge.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    pub points: Vec<Point>,
    /// The smallest box that holds them.
    pub size: Size,
}

impl Shape {
    fn new(mut points: Vec<Point>) -> Shape {
        points.sort();
        let left = points.iter().map(|point| point.x).min().unwrap_or(0);
        let top = points[0].y;
        let mut size = Size::new(0, 0);
        for point in &mut points {
            *point = Point::new(point.x - left, point.y - top);
            size = Size::new(size.width.max(point.x + 1), point.y + 1);
        }
        Shape { points, size }
    }

    pub fn read(drawing: &str) -> Result<Shape, String> {
        let mut points = Vec::new();
        for (y, row) in drawing.trim().lines().enumerate() {
            for (x, symbol) in row.trim().chars().enumerate() {
                let point = Point { x, y };
                match symbol {
                    '#' => points.push(point),
                    '.' => {}
                    _ => return Err(format!("has {symbol:?} at {point}: draw it with # and .")),
                }
            }
        }
        if points.is_empty() {
            return Err("has an empty shape: draw it with #".to_string());
        }
        Ok(Shape::new(points))
    }

    /// A quarter turn clockwise: the bottom row becomes the left column.
    pub fn turned(&self) -> Shape {
        let bottom = self.size.height - 1;
        Shape::new(self.points.iter().map(|point| Point::new(bottom - point.y, point.x)).collect())
    }

    /// Its rows as columns.
    pub fn transposed(&self) -> Shape {
        Shape::new(self.points.iter().map(|point| Point::new(point.y, point.x)).collect())
    }

    /// The part of a board in which the top left corner of its box can be.
    pub fn corners(&self, board: Size) -> Size {
        Size {
            width: (board.width + 1).saturating_sub(self.size.width),
            height: (board.height + 1).saturating_sub(self.size.height),
        }
    }

    /// The placement in which `part` of the shape lies on `target`, if there is one.
    pub fn placed_at(&self, part: Point, target: Point, board: Size) -> Option<Placement<'_>> {
        let corner = Point::new(target.x.checked_sub(part.x)?, target.y.checked_sub(part.y)?);
        self.corners(board).contains(corner).then_some(Placement { shape: self, corner })
    }
}

/// A shape, somewhere on a board.
#[derive(Debug, Clone, Copy)]
pub struct Placement<'a> {
    pub shape: &'a Shape,
    pub corner: Point,
}

impl Placement<'_> {
    /// The cells that it covers.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Point { x, y } = self.corner;
        self.shape.points.iter().map(move |point| Point::new(x + point.x, y + point.y))
    }
}
