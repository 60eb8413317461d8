//! The answers to the teasers of chapter 10. Its page includes them from here.

use super::chapter::*;

#[test]
fn round_is_never_less_than_square() {
    let corner = Point { x: 0, y: 0 };
    for cell in all_cells(OCEAN) {
        assert!(round_distance(corner, cell) >= square_distance(corner, cell));
    }
}
