//! Part IV, from the maps on.

#[allow(dead_code)]
#[path = "../../examples/chapter26.rs"]
mod chapter;
use chapter::*;
use gridquest::window::{Spot, Tiling};

fn quest(index: usize) -> Quest {
    Quest::new(&Level::built_in()[index])
}

fn save_map(map: &Map, file: &str) -> std::io::Result<()> {
    let mut text = String::new();
    for row in map.rows() {
        text.extend(row);
        text.push('\n');
    }
    std::fs::write(file, text)
}

#[test]
fn a_saved_map_loads_again() {
    let file = format!("{}/saved.map", env!("CARGO_TARGET_TMPDIR"));
    save_map(&quest(1).map, &file).unwrap();
    assert_eq!(load_map(&file).unwrap(), quest(1).map);
}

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
    assert_eq!(count_islands(&quest(1).map), 1);
}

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

fn walk_to_click(quest: &mut Quest, tiling: Tiling, spot: Spot) -> Option<()> {
    let cell = tiling.cell_at(spot)?;
    for direction in find_path(&quest.map, quest.squirrel, cell)?.moves {
        quest.walk(direction);
    }
    Some(())
}

#[test]
fn a_click_on_the_nut_walks_there() {
    let mut quest = quest(0);
    let tiling =
        Tiling::fit(quest.map.size(), gridquest::window::Rect::new(0.0, 0.0, 400.0, 400.0));
    let spot = tiling.rect(quest.nut).centre();
    walk_to_click(&mut quest, tiling, spot);
    assert_eq!((quest.squirrel, quest.fuel), (quest.nut, 8));
}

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

fn visit_with_mud(search: &mut AStar, mud: &[Point]) -> Option<Point> {
    while let Some(entry) = search.frontier.pop() {
        if let Some(cell) = search.holder(entry.0) {
            for neighbour in neighbours(&search.map, cell) {
                let cost = if mud.contains(&neighbour) { 5 } else { 1 };
                search.offer(neighbour, cell, search.moves[cell] + cost);
            }
            return Some(cell);
        }
    }
    None
}

#[test]
fn the_cheapest_way_goes_round_the_mud() {
    let (start, mud, goal) = (Point::new(0, 0), Point::new(1, 0), Point::new(2, 0));
    let mut search = AStar::new(parse_map("GGG\nGGG").unwrap(), start, goal);
    while visit_with_mud(&mut search, &[mud]).unwrap() != goal {}
    assert_eq!(search.moves[goal], 4);
    assert!(!walk_back(&search.parents, goal).unwrap().contains(&mud));
}
