//! The answers to the teasers of chapter 28. Its page includes them from here.

use std::collections::BTreeMap;

use gridquest::quest::{Map, Tiles};

use super::chapter::*;

fn rings(costs: &Costs, start: Point) -> BTreeMap<usize, Vec<Point>> {
    let mut search = Dijkstra::new(costs.clone(), start);
    let mut rings: BTreeMap<usize, Vec<Point>> = BTreeMap::new();
    while let Some(cell) = search.visit() {
        rings.entry(search.routes[&cell].cost).or_default().push(cell);
    }
    rings
}

#[test]
fn the_rings_come_in_order_of_cost() {
    let map = Map::parse("GM\nGG", &Tiles::default()).unwrap();
    let rings = rings(map.costs(), Point::new(1, 1));
    let sizes: Vec<_> = rings.iter().map(|(&cost, cells)| (cost, cells.len())).collect();
    assert_eq!(sizes, [(0, 1), (1, 1), (2, 1), (3, 1)]);
}

#[test]
fn on_these_maps_no_route_is_ever_replaced() {
    let map = Map::parse(MARSH, &Tiles::default()).unwrap();
    let mut search = Dijkstra::new(map.costs().clone(), Point::new(0, 0));
    let mut before = search.routes.clone();
    while search.visit().is_some() {
        assert!(before.iter().all(|(cell, route)| search.routes[cell] == *route));
        before = search.routes.clone();
    }
    assert_eq!(before.len(), 22);
}
