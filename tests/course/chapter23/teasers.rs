//! The answers to the teasers of chapter 23. Its page includes them from here.

use super::chapter::*;

fn best_hiding_place(map: &Map, start: Point) -> Option<Point> {
    let parents = find_parents(map, start);
    let found = map.size().points().filter(|&cell| parents[cell].is_some());
    found.max_by_key(|&cell| walk_back(&parents, cell).map(|cells| cells.len()))
}

#[test]
fn the_best_hiding_place_is_the_longest_walk_away() {
    let map = parse_map("GBG\nGBG\nGGG").unwrap();
    assert_eq!(best_hiding_place(&map, Point::new(0, 0)), Some(Point::new(2, 0)));
}
