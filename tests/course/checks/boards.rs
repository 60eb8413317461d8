//! The `Point` and `Size` of chapter 1: random ones, pictures of them, and conversions.

use gridquest::coordinates;
use gridquest::grid::Grid;
use proptest::prelude::*;
use proptest::strategy::Union;

use super::super::chapter::{Point, Size};
use crate::check::draw_grid;

pub fn at(x: usize, y: usize) -> Point {
    Point { x, y }
}

pub fn sized(width: usize, height: usize) -> Size {
    Size { width, height }
}

/// The same point, as the library's type.
pub fn cell(point: Point) -> coordinates::Point {
    coordinates::Point::new(point.x, point.y)
}

/// The same size, as the library's type.
pub fn board(size: Size) -> coordinates::Size {
    coordinates::Size::new(size.width, size.height)
}

/// Any point of a board of this size.
pub fn points(width: usize, height: usize) -> impl Strategy<Value = Point> + Clone {
    (0..width, 0..height).prop_map(|(x, y)| Point { x, y })
}

/// Half of the time, `within` gets a tiny board in place of this one. On a large board, points are
/// seldom equal or adjacent.
pub fn crowded_or_not<S: Strategy>(
    width: usize,
    height: usize,
    within: fn(usize, usize) -> S,
) -> impl Strategy<Value = S::Value> {
    Union::new([within(3, 2), within(width, height)])
}

/// Any size up to this one.
pub fn sizes(width: usize, height: usize) -> impl Strategy<Value = Size> {
    (1..=width, 1..=height).prop_map(|(width, height)| Size { width, height })
}

/// A point, and a board that it is on.
pub fn points_on_boards() -> impl Strategy<Value = (Point, Size)> {
    (points(12, 8), sizes(12, 8))
        .prop_map(|(point, more)| (point, sized(point.x + more.width, point.y + more.height)))
}

/// The smallest board that holds all the points.
pub fn holding(points: &[Point]) -> Size {
    let width = points.iter().map(|point| point.x + 1).max();
    let height = points.iter().map(|point| point.y + 1).max();
    sized(width.unwrap_or(1), height.unwrap_or(1))
}

/// The points in their order, without repeats.
pub fn distinct(points: &[Point]) -> Vec<Point> {
    (0..points.len()).filter(|&n| !points[..n].contains(&points[n])).map(|n| points[n]).collect()
}

/// "[(8, 1), (3, 7)]"
pub fn list(points: &[Point]) -> String {
    let names: Vec<String> = points.iter().map(|&p| cell(p).to_string()).collect();
    format!("[{}]", names.join(", "))
}

/// A board of dots with marks on it. It is blank from its edge to any mark that lies beyond.
pub fn picture(size: Size, marks: &[(Point, char)]) -> String {
    let mut corners: Vec<Point> = marks.iter().map(|&(point, _)| point).collect();
    corners.push(at(size.width - 1, size.height - 1));
    let dot = |point| {
        if board(size).contains(point) { '.' } else { ' ' }
    };
    let mut grid = Grid::from_fn(board(holding(&corners)), dot);
    for &(point, mark) in marks {
        grid[cell(point)] = mark;
    }
    draw_grid(&grid)
}

/// A list of lists, which may be ragged, starting on a new line.
pub fn raw(rows: &[Vec<char>]) -> String {
    match rows {
        [] => "no rows".to_string(),
        _ => rows.iter().take(20).map(|row| format!("\n  {row:?}")).collect(),
    }
}
