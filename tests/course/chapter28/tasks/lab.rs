//! Checks for chapter 28.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use gridquest::coordinates::{Point, Size};
use gridquest::distance::city_blocks;
use gridquest::grid::Grid;
use gridquest::quest::{Map, Tiles};
use gridquest::search::{Algorithm, Moves, Searcher};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::chapter::{self, Dijkstra, Route};
use crate::check::*;

/// A map written like `"GM/GB"`, and some of its cells.
fn scene(rows: &str, cells: &[(usize, usize)]) -> (Map, Vec<Point>) {
    let map = Map::parse(&rows.replace('/', "\n"), &Tiles::default()).unwrap();
    (map, cells.iter().map(|&(x, y)| Point { x, y }).collect())
}

/// Any map of up to 7 × 5 cells, and one to four of its cells.
fn scenes() -> impl Strategy<Value = (Map, Vec<Point>)> {
    let rows = vec(vec(select(vec!['G', 'G', 'G', 'G', 'M', 'M', 'M', 'B']), 7), 1..6);
    (rows, 1..=7_usize, vec((0..35_usize, 0..35_usize), 1..5)).prop_map(|(rows, width, cells)| {
        let rows: Vec<String> = rows.iter().map(|row| row[..width].iter().collect()).collect();
        let cells: Vec<_> = cells.iter().map(|(x, y)| (x % width, y % rows.len())).collect();
        scene(&rows.join("/"), &cells)
    })
}

fn list(cells: &[Point]) -> String {
    format!("[{}]", cells.iter().take(60).map(Point::to_string).collect::<Vec<_>>().join(", "))
}

fn answer(path: Option<&[Point]>) -> String {
    path.map_or("None".to_string(), list)
}

/// Each cell counts for its letter.
pub fn check_tally(task: Task) {
    let examples =
        [scene("GM", &[(1, 0)]), scene("GMG", &[(0, 0), (1, 0), (2, 0)]), scene("G", &[])];
    task.check(examples, scenes(), |case, (map, cells)| {
        case.show(format!("tally of the cells {}\n{}", list(&cells), draw_grid(map.letters())));
        let letters: String = cells.iter().map(|&cell| map.letters()[cell]).collect();
        let expected = letters.chars().map(|letter| (letter, letters.matches(letter).count()));
        let got = BTreeMap::from_iter(chapter::tally(map.letters(), &cells));
        same(format!("{:?}", BTreeMap::from_iter(expected)), format!("{got:?}"))
    });
}

/// A search that has found nothing.
fn blank() -> Dijkstra {
    let costs = Grid::new(Size::new(9, 9), 1);
    Dijkstra { costs, routes: HashMap::new(), frontier: BinaryHeap::new() }
}

fn words(route: &Route) -> String {
    let parent = route.parent.map_or("none".to_string(), |parent| parent.to_string());
    format!("cost {}, parent {parent}", route.cost)
}

fn routes(search: &Dijkstra) -> String {
    let line = |(cell, route)| format!("\n  {cell}: {}", words(route));
    let mut lines: Vec<String> = search.routes.iter().map(line).collect();
    lines.sort();
    lines.concat()
}

fn state(search: &Dijkstra) -> String {
    let mut frontier: Vec<_> = search.frontier.iter().map(|reverse| reverse.0).collect();
    frontier.sort();
    format!("the frontier {frontier:?}, and these routes:{}\n", routes(search))
}

/// Only a new or cheaper route is kept.
pub fn check_relax(task: Task) {
    let examples = [(None, 3), (Some(5), 3), (Some(3), 5), (Some(3), 3)];
    task.check(examples, (option::of(0..6_usize), 0..6_usize), |case, (old, cost)| {
        let cell = Point::new(7, 8);
        let keep = |search: &mut Dijkstra, route: Route| {
            search.routes.insert(cell, route);
            search.frontier.push(Reverse((route.cost, cell.x, cell.y)));
        };
        let (mut search, mut before) = (blank(), "no routes".to_string());
        if let Some(cost) = old {
            keep(&mut search, Route { cost, parent: Some(Point::new(6, 8)) });
            before = state(&search);
        }
        let route = Route { cost, parent: Some(Point::new(7, 7)) };
        case.show(format!("relax for {cell} and a route of {}.\nBefore: {before}", words(&route)));

        let mut expected = search.clone();
        if old.is_none_or(|old| cost < old) {
            keep(&mut expected, route);
        }
        search.relax(cell, route);
        same(state(&expected), state(&search))
    });
}

/// The parents lead back to the start.
pub fn check_path_to(task: Task) {
    let examples = [(vec![true, false], 2), (vec![], 0), (vec![true], 2), (vec![true; 3], 1)];
    let random = (vec(any::<bool>(), 0..6), 0..7_usize);
    task.check(examples, random, |case, (moves, index)| {
        // A staircase: each move is to the right, or down.
        let (mut search, mut cells) = (blank(), vec![Point::new(0, 0)]);
        search.routes.insert(cells[0], Route { cost: 0, parent: None });
        for (before, is_right) in moves.into_iter().enumerate() {
            let Point { x, y } = cells[before];
            let cell = if is_right { Point::new(x + 1, y) } else { Point::new(x, y + 1) };
            search.routes.insert(cell, Route { cost: before + 1, parent: Some(cells[before]) });
            cells.push(cell);
        }
        let cell = cells.get(index).copied().unwrap_or(Point::new(8, 8));
        case.show(format!("path_to for {cell}, with these routes:{}", routes(&search)));
        same(answer(cells.get(..=index)), answer(search.path_to(cell).as_deref()))
    });
}

/// The path is as cheap as the librarys to any goal.
pub fn check_cheapest_path(task: Task) {
    let examples = [
        scene("GMMG/GGGG", &[(0, 0), (3, 0)]),
        scene("GMGGGG", &[(2, 0), (0, 0), (5, 0)]),
        scene("MGGG", &[(1, 0), (0, 0), (3, 0)]),
        scene("GBG/GBG", &[(0, 0), (2, 0), (0, 1)]),
        scene("GG", &[(0, 0), (0, 0)]),
        scene("BG", &[(0, 0), (1, 0)]),
        scene("GG", &[(0, 0)]),
    ];
    task.check(examples, scenes(), |case, (map, cells)| {
        let (start, goals, costs) = (cells[0], &cells[1..], map.costs());
        let chart = draw_grid(map.letters());
        case.show(format!("cheapest_path from {start} to any of {}\n{chart}", list(goals)));
        let fuel =
            |path: &[Point]| path.iter().skip(1).map(|&at| costs[at] as usize).sum::<usize>();
        let mut searcher = Searcher::with_costs(costs, Algorithm::Astar, Moves::Straight).unwrap();
        let paths = goals.iter().filter_map(|&goal| searcher.find(start, goal)?.cells());
        let best = paths.min_by_key(|path| fuel(path));

        let got = chapter::cheapest_path(costs, start, goals);
        let Some(best) = best else { return same("None", answer(got.as_deref())) };
        let is_right = |path: &[Point]| {
            path.first() == Some(&start)
                && path.last().is_some_and(|end| goals.contains(end))
                && path.iter().all(|&cell| map.open().get(cell) == Some(&true))
                && path.windows(2).all(|pair| city_blocks(pair[0], pair[1]) == 1)
                && fuel(path) == fuel(&best)
        };
        if got.as_deref().is_some_and(is_right) {
            return Ok(());
        }
        let expected = format!("a path for {} fuel, such as {}", fuel(&best), list(&best));
        wrong(expected, answer(got.as_deref()))
    });
}
