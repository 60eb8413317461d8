//! The answers to the teasers of chapter 26. Its page includes them from here.

use std::cmp::Reverse;

use super::chapter::*;

fn visit_with_mud(search: &mut AStar, mud: &[Point]) -> Option<Point> {
    while let Some(Reverse(entry)) = search.open_set.pop() {
        if !search.is_stale(entry) {
            let cell = entry.cell();
            for neighbour in neighbours(&search.map, cell) {
                let cost = if mud.contains(&neighbour) { 5 } else { 1 };
                search.offer(neighbour, cell, search.g[cell] + cost);
            }
            return Some(cell);
        }
    }
    None
}

#[test]
fn the_cheapest_path_goes_round_the_mud() {
    let (start, mud, goal) = (Point::new(0, 0), Point::new(1, 0), Point::new(2, 0));
    let mut search = AStar::new(parse_map("GGG\nGGG").unwrap(), start, goal);
    while visit_with_mud(&mut search, &[mud]).unwrap() != goal {}
    assert_eq!(search.g[goal], 4);
    assert!(!walk_back(&search.parents, goal).unwrap().contains(&mud));
}
