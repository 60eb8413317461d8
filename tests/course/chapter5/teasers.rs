//! The answers to the teasers of chapter 5. Its page includes them from here.

use super::chapter::*;

fn first_in_row(chests: &[Point], y: usize) -> Option<Point> {
    for &chest in chests {
        if chest.y == y {
            return Some(chest);
        }
    }
    None
}

#[test]
fn a_row_may_hold_no_chest() {
    assert_eq!(first_in_row(&three_chests(), 8), Some(Point { x: 17, y: 8 }));
    assert_eq!(first_in_row(&three_chests(), 0), None);
}
