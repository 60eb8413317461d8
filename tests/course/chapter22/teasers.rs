//! The answers to the teasers of chapter 22. Its page includes them from here.

use super::chapter::*;

fn count_components(map: &Map) -> usize {
    let mut representatives: Vec<Point> = Vec::new();
    for cell in map.size().points() {
        let is_known = representatives.iter().any(|&other| can_solve(map, other, cell));
        if can_move(map, cell) && !is_known {
            representatives.push(cell);
        }
    }
    representatives.len()
}

#[test]
fn cells_that_touch_at_a_corner_are_two_components() {
    assert_eq!(count_components(&parse_map("GBG\nBGG").unwrap()), 2);
    assert_eq!(count_components(&Quest::new(&Level::built_in()[1]).map), 1);
}
