//! The answers to the teasers of chapter 6. Its page includes them from here.

use super::chapter::*;

fn city_distance(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

#[test]
fn city_blocks_add_the_gaps() {
    assert_eq!(city_distance(Point { x: 3, y: 2 }, Point { x: 0, y: 6 }), 7);
}
