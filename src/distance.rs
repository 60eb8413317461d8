//! Three ways to say how far apart two cells are.
//!
//! Each is named for the shape made by the cells that are equally far from a centre:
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

/// The larger of the gap across and the gap down.
///
/// ```
/// use gridquest::{coordinates::Point, distance};
///
/// let device = Point::new(3, 2);
/// assert_eq!(distance::square(device, Point::new(5, 0)), 2);
/// assert_eq!(distance::square(device, Point::new(0, 2)), 3);
/// assert_eq!(distance::square(device, Point::new(4, 2)), 1);
/// ```
pub fn square(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

/// The length of the straight line, rounded to the nearest whole number.
///
/// ```
/// use gridquest::{coordinates::Point, distance};
///
/// let device = Point::new(0, 0);
/// assert_eq!(distance::round(device, Point::new(3, 4)), 5);
/// assert_eq!(distance::round(device, Point::new(9, 3)), 9); // 9.49
/// assert_eq!(distance::round(device, Point::new(9, 4)), 10); // 9.85
/// ```
pub fn round(a: Point, b: Point) -> usize {
    let across = a.x.abs_diff(b.x) as f64;
    let down = a.y.abs_diff(b.y) as f64;
    (across * across + down * down).sqrt().round() as usize
}

/// The gap across plus the gap down: the steps of a walk that cannot cut corners.
///
/// ```
/// use gridquest::{coordinates::Point, distance};
///
/// assert_eq!(distance::city_blocks(Point::new(3, 2), Point::new(5, 7)), 7);
/// ```
pub fn city_blocks(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}
