//! The race, and the wrong answers that it must catch.

use gridquest::coordinates::Point;
use gridquest::path::{Direction, Path};
use gridquest::quest::{Map, Tiles};
use gridquest::search::{Moves, race::Race};

/// A race of one query, from the top left corner to the top right one.
fn race(map: &str, moves: Moves) -> Race {
    let map = Map::parse(map, &Tiles::default()).unwrap();
    let query = (Point::new(0, 0), Point::new(map.size().width - 1, 0));
    Race::with_costs(map.costs(), moves, &[query]).unwrap()
}

/// What a race says of a path, whose cells are written as in "00 10".
fn verdict(race: &Race, cells: &str) -> String {
    let cell = |word: &str| Point::new(word[..1].parse().unwrap(), word[1..].parse().unwrap());
    let cells: Vec<Point> = cells.split_whitespace().map(cell).collect();
    match race.run(|_, _| Some(cells.clone())) {
        Ok(results) => format!("costs {:.2}", results.answers[0].cost.unwrap()),
        Err(wrong) => wrong.to_string().replace("from (0, 0) to (2, 0), ", ""),
    }
}

#[test]
fn any_cheapest_path_passes_and_each_wrong_one_is_named() {
    let race = race("GMG\nGGG\nGBG", Moves::Straight);
    for (cells, expected) in [
        ("00 10 20", "costs 4.00"),
        ("00 01 11 21 20", "costs 4.00"),
        ("00 01 11 10 20", "its path costs 6, but the cheapest costs 4"),
        ("", "its path has no cells"),
        ("10 20", "its path starts at (1, 0)"),
        ("00 10", "its path ends at (1, 0)"),
        ("00 20", "it cannot move from (0, 0) to (2, 0)"),
        ("00 00 10 20", "it cannot move from (0, 0) to (0, 0)"),
        ("00 11 20", "it cannot move from (0, 0) to (1, 1)"),
        ("00 01 02 12 22 21 20", "it cannot move from (0, 2) to (1, 2)"),
        ("00 10 20 30 20", "it cannot move from (2, 0) to (3, 0)"),
    ] {
        assert_eq!(verdict(&race, cells), expected);
    }
}

#[test]
fn a_diagonal_move_cuts_no_corner() {
    assert_eq!(verdict(&race("GMG\nGGG", Moves::Diagonal), "00 11 20"), "costs 2.83");
    assert!(verdict(&race("GBG\nGGG", Moves::Diagonal), "00 11 20").contains("cannot move"));
}

#[test]
fn no_path_is_right_only_where_there_is_none() {
    let give_up = |map| race(map, Moves::Straight).run(|_, _| None::<Path>);
    assert_eq!(give_up("GBG").unwrap().answers[0].length, None);
    assert!(give_up("GGG").unwrap_err().to_string().ends_with("no path, but one costs 2"));
    assert_eq!(verdict(&race("BGG", Moves::Straight), "00 10 20"), "its path starts on a wall");
}

#[test]
fn a_path_may_not_leave_by_the_top_edge() {
    let moves = vec![Direction::Right, Direction::Up, Direction::Down];
    let astray =
        race("GG", Moves::Straight).run(|start, _| Some(Path { start, moves: moves.clone() }));
    assert!(astray.unwrap_err().to_string().ends_with("its path leaves the map"));
}

#[test]
fn every_lap_asks_the_search_again() {
    let mut calls = 0;
    let results = race("GG", Moves::Straight).run(|start, goal| {
        calls += 1;
        Some(vec![start, goal])
    });
    assert!(calls >= 3 && calls == results.unwrap().laps.len());
}
