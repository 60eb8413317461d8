//! The answers to the teasers of chapter 25. Its page includes them from here.

use super::chapter::*;

fn nearest_nut(map: Map, start: Point, nuts: &[Point]) -> Option<Vec<Point>> {
    let step = Ripple::new(map, start).find(|step| nuts.contains(&step.cell))?;
    Some(step.path)
}

#[test]
fn the_nearest_nut_is_nearest_on_foot() {
    let map = parse_map("GBG\nGBG\nGGG").unwrap();
    let nuts = [Point::new(2, 0), Point::new(1, 2)];
    assert_eq!(nearest_nut(map, Point::new(0, 0), &nuts).unwrap().last(), Some(&nuts[1]));
}
