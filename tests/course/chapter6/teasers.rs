//! The answers to the teasers of chapter 6. Its page includes them from here.

use super::chapter::*;

fn manhattan_distance(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

#[test]
fn manhattan_distance_adds_the_differences() {
    assert_eq!(manhattan_distance(Point { x: 3, y: 2 }, Point { x: 0, y: 6 }), 7);
}
