//! Where a cell is, and how big a board is.
//!
//! The top left cell is (0, 0). From there x runs right and y runs down, and x is given first.

use std::cmp::Ordering;
use std::fmt;

/// One cell of a board.
///
/// ```
/// use gridquest::coordinates::Point;
///
/// assert_eq!(Point::new(3, 4).to_string(), "(3, 4)");
/// ```
///
/// It converts from and to the tuple `(x, y)`:
///
/// ```
/// # use gridquest::coordinates::Point;
/// assert_eq!(Point::from((3, 4)), Point::new(3, 4));
/// let (x, y) = Point::new(3, 4).into();
/// assert_eq!((x, y), (3, 4));
/// ```
///
/// Points are ordered as text is read: by row, and within a row by column. That is row-major order,
/// the order of [`Size::points`]. It is not the order of the tuples, which compare x first.
///
/// ```
/// # use gridquest::coordinates::Point;
/// assert!(Point::new(9, 0) < Point::new(0, 1));
/// assert!(Point::new(0, 1) < Point::new(1, 1));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("position", "coordinate"))]
pub struct Point {
    /// How many cells lie to its left.
    pub x: usize,
    /// How many rows lie above it.
    pub y: usize,
}

impl Point {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Point {
        Point { x, y }
    }
}

impl From<(usize, usize)> for Point {
    fn from((x, y): (usize, usize)) -> Point {
        Point { x, y }
    }
}

impl From<Point> for (usize, usize) {
    fn from(point: Point) -> (usize, usize) {
        (point.x, point.y)
    }
}

// A derived order would compare x first, because that field comes first.
impl Ord for Point {
    fn cmp(&self, other: &Point) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Point) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The width and height of a board.
///
/// ```
/// use gridquest::coordinates::Size;
///
/// let ocean = Size::new(60, 15);
/// assert_eq!(ocean.to_string(), "60 × 15");
/// assert_eq!(ocean.cells(), 900);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "dimensions")]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    /// How many cells the board has, or `usize::MAX` if that is too many to count.
    #[doc(alias = "area")]
    pub const fn cells(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Is the point on the board?
    ///
    /// ```
    /// # use gridquest::coordinates::{Point, Size};
    /// assert!(Size::new(60, 15).contains(Point::new(59, 14)));
    /// assert!(!Size::new(60, 15).contains(Point::new(60, 0)));
    /// assert!(!Size::new(60, 15).contains(Point::new(0, 15)));
    /// ```
    #[doc(alias = "in_bounds")]
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The same cell with its row counted from the other edge, which turns screen axes into
    /// maths axes and back. A point off the board gives `None`.
    ///
    /// ```
    /// # use gridquest::coordinates::{Point, Size};
    /// assert_eq!(Size::new(60, 15).flip(Point::new(3, 4)), Some(Point::new(3, 10)));
    /// assert_eq!(Size::new(60, 15).flip(Point::new(3, 15)), None);
    /// ```
    #[doc(alias("flip_y", "mirror"))]
    pub fn flip(self, point: Point) -> Option<Point> {
        self.contains(point).then(|| Point::new(point.x, self.height - 1 - point.y))
    }

    /// Every cell, row by row.
    ///
    /// ```
    /// # use gridquest::coordinates::{Point, Size};
    /// let cells: Vec<_> = Size::new(2, 2).points().map(|p| (p.x, p.y)).collect();
    /// assert_eq!(cells, [(0, 0), (1, 0), (0, 1), (1, 1)]);
    /// ```
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// Says in words which cells the board has.
    pub(crate) fn bounds(self) -> String {
        let (right, bottom) = (self.width.saturating_sub(1), self.height.saturating_sub(1));
        format!("x goes from 0 to {right} and y from 0 to {bottom}")
    }

    /// The cells of the board that are at most `radius` columns and `radius` rows from `centre`.
    pub(crate) fn around(self, centre: Point, radius: usize) -> impl Iterator<Item = Point> {
        let span = move |middle: usize, side: usize| {
            middle.saturating_sub(radius)..side.min(middle + radius + 1)
        };
        span(centre.y, self.height)
            .flat_map(move |y| span(centre.x, self.width).map(move |x| Point { x, y }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}
