//! Three ways to say how far apart two cells are.
//!
//! Each is named for the shape made by the cells that are equally far from a centre. Elsewhere
//! they are called the Chebyshev, Euclidean and Manhattan distances:
//!
//! ```text
//!    square        round      city_blocks
//!  2 2 2 2 2     3 2 2 2 3     4 3 2 3 4
//!  2 1 1 1 2     2 1 1 1 2     3 2 1 2 3
//!  2 1 0 1 2     2 1 0 1 2     2 1 0 1 2
//!  2 1 1 1 2     2 1 1 1 2     3 2 1 2 3
//!  2 2 2 2 2     3 2 2 2 3     4 3 2 3 4
//! ```

use crate::coordinates::Point;

/// The Chebyshev distance: the larger of the differences in x and in y.
///
/// ```
/// use gridquest::{coordinates::Point, distance};
///
/// let device = Point::new(3, 2);
/// assert_eq!(distance::square(device, Point::new(5, 0)), 2);
/// assert_eq!(distance::square(device, Point::new(0, 2)), 3);
/// assert_eq!(distance::square(device, Point::new(4, 2)), 1);
/// ```
#[doc(alias("chebyshev", "chessboard"))]
pub fn square(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

/// The Euclidean distance: the length of the straight line, rounded to the nearest whole number.
///
/// ```
/// use gridquest::{coordinates::Point, distance};
///
/// let device = Point::new(0, 0);
/// assert_eq!(distance::round(device, Point::new(3, 4)), 5);
/// assert_eq!(distance::round(device, Point::new(9, 3)), 9); // 9.49
/// assert_eq!(distance::round(device, Point::new(9, 4)), 10); // 9.85
/// ```
#[doc(alias("euclidean", "hypot"))]
pub fn round(a: Point, b: Point) -> usize {
    let dx = a.x.abs_diff(b.x) as f64;
    let dy = a.y.abs_diff(b.y) as f64;
    (dx * dx + dy * dy).sqrt().round() as usize
}

/// The Manhattan distance: the difference in x plus the difference in y. It counts the steps of a
/// walk that cannot cut corners.
///
/// ```
/// use gridquest::{coordinates::Point, distance};
///
/// assert_eq!(distance::city_blocks(Point::new(3, 2), Point::new(5, 7)), 7);
/// ```
#[doc(alias("manhattan", "taxicab"))]
pub fn city_blocks(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}
