//! The answers to the teasers of chapter 2. Its page includes them from here.

use super::chapter::*;

fn remove_all(list: &mut Vec<Point>, target: Point) -> usize {
    let mut removed = 0;
    while remove_first(list, target) {
        removed += 1;
    }
    removed
}

#[test]
fn neighbouring_matches_are_all_removed() {
    let mut list = vec![
        Point { x: 1, y: 1 },
        Point { x: 1, y: 1 },
        Point { x: 2, y: 2 },
        Point { x: 1, y: 1 },
    ];
    assert_eq!(remove_all(&mut list, Point { x: 1, y: 1 }), 3);
    assert_eq!(list, [Point { x: 2, y: 2 }]);
}
