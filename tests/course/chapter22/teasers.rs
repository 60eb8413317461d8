//! The answers to the teasers of chapter 22. Its page includes them from here.

use super::chapter::*;

fn count_islands(map: &Map) -> usize {
    let mut capitals: Vec<Point> = Vec::new();
    for cell in map.size().points() {
        let is_known = capitals.iter().any(|&capital| can_solve(map, capital, cell));
        if can_move(map, cell) && !is_known {
            capitals.push(cell);
        }
    }
    capitals.len()
}

#[test]
fn cells_that_touch_at_a_corner_are_two_islands() {
    assert_eq!(count_islands(&parse_map("GBG\nBGG").unwrap()), 2);
    assert_eq!(count_islands(&Quest::new(&Level::built_in()[1]).map), 1);
}
