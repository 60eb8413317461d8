//! Figures about breadth-first search and A*. Each shows a real run of the chapters' code.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridquest::coordinates::Point;
use gridquest::quest::Step;

use super::Figure;
use super::canvas::Fill::{Gold, Plain, Ring, Water};
use super::canvas::{CELL, Canvas, Position, middle, style};
use super::quest::chapter::{self, AStar, Map, Ripple, direction_to, find_parents, walk_back};
use super::quest::{empty_cell, map};

pub const FIGURES: &[Figure] = &[
    ("bfs-ripple", ripple),
    ("bfs-queue", queue),
    ("bfs-walk", walk),
    ("bfs-partial-paths", partial_paths),
    ("bfs-parents", parents),
    ("bfs-pull", iterator_calls),
    ("a-star-totals", totals),
    ("a-star-heap", heap),
    ("a-star-visits", visits),
    ("cells-found", cells_found),
];

const EMPTY: &str = "GGGG/GGGG/GGGG/GGGG";
const CORNER: Point = Point::new(0, 3);
const NUT: Point = Point::new(2, 0);

const YARD: &str = "GGGGGGG/GGGGBGG/GGGGBGG/GGGGBGG/GGGGGGG";
const YARD_START: Point = Point::new(2, 2);
const YARD_NUT: Point = Point::new(6, 2);

/// The steps of a search, up to and with the visit to the goal.
fn until(search: impl Iterator<Item = Step>, goal: Point) -> Vec<Step> {
    let mut steps: Vec<Step> = search.collect();
    steps.truncate(steps.iter().position(|step| step.cell == goal).unwrap() + 1);
    steps
}

fn moves_to(map: &Map, start: Point, cell: Point) -> Option<usize> {
    Some(chapter::find_path(map, start, cell)?.moves.len())
}

fn ripple() -> String {
    let (map, mut canvas) = (map(YARD), Canvas::default());
    for (index, radius) in [1, 3, 5, 8].into_iter().enumerate() {
        canvas.cells((2 + 198 * index, 2), map.size(), |cell| {
            match moves_to(&map, YARD_START, cell) {
                Some(0) => style(Gold, '@'),
                Some(moves) if moves < radius => style(Water, moves),
                Some(moves) if moves == radius => style(Ring, moves),
                _ if cell == YARD_NUT => style(Gold, '$'),
                _ => empty_cell(&map, cell),
            }
        });
    }
    canvas.figure((780, 136), "The ripple flows round the wall, and reaches the nut with ring 8.")
}

fn queue() -> String {
    let step = Ripple::new(map(EMPTY), CORNER).nth(3).unwrap();
    let mut canvas = Canvas::default();
    let cells: Vec<_> = step.frontier.iter().map(|&cell| (Ring, cell)).collect();
    canvas.list((130, 22), 70, &cells);
    let end = 130 + 70 * cells.len();
    canvas.arrow(&[(124, 35), (20, 35)]);
    canvas.code((72, 20), "pop_front");
    canvas.arrow(&[(end + 110, 35), (end + 6, 35)]);
    canvas.code((end + 60, 20), "push_back");
    canvas.figure((end + 130, 56), "A queue: join at the back, and leave from the front.")
}

/// The small board after these steps.
fn draw_state(canvas: &mut Canvas, at: Position, steps: &[Step]) {
    let frontier = steps.last().map_or(&[CORNER][..], |step| &step.frontier);
    canvas.board(at, map(EMPTY).size(), |cell| {
        let visit = steps.iter().position(|step| step.cell == cell);
        let mark = if cell == NUT { "$" } else { "" };
        match visit {
            Some(index) if index + 1 == steps.len() => style(Gold, '@'),
            Some(_) => style(Water, '·'),
            None if frontier.contains(&cell) => style(Ring, if cell == NUT { "$" } else { "+" }),
            None => style(Plain, mark),
        }
    });
    canvas.ruler((at.0 + 136, at.1 - 9), "queue");
    for (index, cell) in frontier.iter().enumerate() {
        canvas.boxed((at.0 + 112, at.1 + index * CELL), 48, Ring, format!("{},{}", cell.x, cell.y));
    }
}

fn walk() -> String {
    let steps = until(Ripple::new(map(EMPTY), CORNER), NUT);
    let mut canvas = Canvas::default();
    for count in 0..=steps.len() {
        let at = (20 + 196 * (count % 4), 44 + 166 * (count / 4));
        let title = match steps[..count].last() {
            Some(step) => format!("{count}. Visit {}", step.cell),
            None => String::from("At the start"),
        };
        canvas.text((at.0 + 76, at.1 - 30), title);
        draw_state(&mut canvas, at, &steps[..count]);
    }
    let caption = "From (0, 3) to (2, 0). @ is being visited, a dot has been, and + is waiting. \
                   The front of the queue is at the top.";
    canvas.figure((780, 166 * (steps.len() / 4 + 1) - 10), caption)
}

fn partial_paths() -> String {
    let steps: Vec<Step> = Ripple::new(map(EMPTY), CORNER).take(6).collect();
    let mut canvas = Canvas::default();
    draw_state(&mut canvas, (20, 24), &steps);
    let parents = find_parents(&map(EMPTY), CORNER);
    for (row, &queued) in steps[5].frontier.iter().enumerate() {
        let y = 14 + 32 * row;
        canvas.line(&[(182, 37 + CELL * row), (228, y + 13)]);
        for (link, cell) in walk_back(&parents, queued).unwrap().into_iter().rev().enumerate() {
            let x = 230 + 96 * link;
            canvas.boxed((x, y), 66, if link == 0 { Ring } else { Water }, cell);
            if link > 0 {
                canvas.arrow(&[(x - 28, y + 8), (x - 2, y + 8)]);
                canvas.arrow(&[(x - 2, y + 18), (x - 28, y + 18)]);
            }
        }
    }
    let caption =
        "After six visits, the frontier has four cells. Each heads a list back to the start.";
    canvas.figure((596, 144), caption)
}

fn parents() -> String {
    let (map, mut canvas) = (map(YARD), Canvas::default());
    let parents = find_parents(&map, YARD_START);
    let path = walk_back(&parents, YARD_NUT).unwrap();
    let all: Vec<Point> = map.size().points().collect();
    for (at, cells) in [((22, 22), &all), ((272, 22), &path)] {
        canvas.board(at, map.size(), |cell| match parents[cell] {
            _ if cell == YARD_START => style(Gold, '@'),
            _ if cell == YARD_NUT => style(Gold, ""),
            Some(_) if cells.contains(&cell) => style(Water, ""),
            _ => empty_cell(&map, cell),
        });
        for &cell in cells.iter().filter(|&&cell| cell != YARD_START) {
            if let Some(parent) = parents[cell] {
                let direction = direction_to(cell, parent);
                canvas.arrow_towards(middle(at, cell.x, cell.y), direction, [-8, 8]);
            }
        }
    }
    let caption = "Each cell points at its parent. On the right, we follow them back from the nut.";
    canvas.figure((462, 158), caption)
}

fn iterator_calls() -> String {
    let steps: Vec<Step> = Ripple::new(map(EMPTY), CORNER).take(2).collect();
    let mut canvas = Canvas::default();
    for count in 0..=steps.len() {
        let at = (20 + 290 * count, 22);
        draw_state(&mut canvas, at, &steps[..count]);
        if let Some(step) = steps.get(count) {
            canvas.code((at.0 + 216, 86), "next()");
            canvas.arrow(&[(at.0 + 168, 100), (at.0 + 264, 100)]);
            canvas.arrow(&[(at.0 + 216, 100), (at.0 + 216, 136)]);
            canvas.boxed((at.0 + 136, 140), 160, Gold, format!("a Step: {}", step.cell));
        }
    }
    canvas.figure((770, 172), "Each call makes one visit. Between calls, the search only waits.")
}

fn totals() -> String {
    let (map, mut canvas) = (map(YARD), Canvas::default());
    for (index, title) in
        ["g, the moves so far", "h, the heuristic", "f = g + h"].into_iter().enumerate()
    {
        let at = (2 + 220 * index, 26);
        canvas.text((middle(at, 3, 0).0, 12), title);
        canvas.cells(at, map.size(), |cell| {
            let Some(moves) = moves_to(&map, YARD_START, cell) else {
                return empty_cell(&map, cell);
            };
            let heuristic = chapter::guess(cell, YARD_NUT);
            let is_end = cell == YARD_START || cell == YARD_NUT;
            style(if is_end { Gold } else { Water }, [moves, heuristic, moves + heuristic][index])
        });
    }
    canvas.figure((628, 160), "The start is the left gold cell, and the nut is the right one.")
}

fn heap() -> String {
    let heap: BinaryHeap<_> = [8, 10, 6, 8, 4, 12, 6].into_iter().map(Reverse).collect();
    let positions = [(200, 4), (100, 56), (300, 56), (50, 108), (150, 108), (250, 108), (350, 108)];
    let mut canvas = Canvas::default();
    for (index, Reverse(total)) in heap.as_slice().iter().enumerate() {
        let (x, y) = positions[index];
        canvas.boxed((x - 20, y), 40, if index == 0 { Gold } else { Ring }, total);
        if index > 0 {
            let above = positions[(index - 1) / 2];
            canvas.line(&[(above.0, above.1 + CELL), (x, y)]);
        }
    }
    canvas.figure((400, 140), "No f is larger than the two below it, so the least is on top.")
}

fn visits() -> String {
    let (map, mut canvas) = (map(YARD), Canvas::default());
    let runs = [
        ("Breadth-first", until(Ripple::new(map.clone(), YARD_START), YARD_NUT)),
        ("A*", until(AStar::new(map.clone(), YARD_START, YARD_NUT), YARD_NUT)),
    ];
    for (index, (title, steps)) in runs.iter().enumerate() {
        let at = (2 + 240 * index, 26);
        canvas.text((middle(at, 3, 0).0, 12), title);
        let path = &steps[steps.len() - 1].path;
        canvas.cells(at, map.size(), |cell| {
            match steps.iter().position(|step| step.cell == cell) {
                Some(order) => style(if path.contains(&cell) { Gold } else { Water }, order + 1),
                None => empty_cell(&map, cell),
            }
        });
    }
    canvas
        .figure((428, 160), "The order of the visits. The path that each search finds is in gold.")
}

fn cells_found() -> String {
    let map = map("GGGGGGGGG/GGGGGGGGG/GGGGGGBGG/GGGGGGBGG/GGGGGGGGG/GGGGGGGGG");
    let (start, goal) = (Point::new(2, 3), Point::new(5, 2));
    let runs = [
        ("Breadth-first, all of it", Ripple::new(map.clone(), start).collect()),
        ("Stopping at the nut", until(Ripple::new(map.clone(), start), goal)),
        ("A*", until(AStar::new(map.clone(), start, goal), goal)),
    ];
    let mut canvas = Canvas::default();
    for (index, (title, steps)) in runs.iter().enumerate() {
        let mut found: Vec<Point> = steps.iter().map(|step| step.cell).collect();
        found.extend(&steps[steps.len() - 1].frontier);
        let at = (2 + 260 * index, 26);
        canvas.text((middle(at, 4, 0).0, 12), title);
        canvas.cells(at, map.size(), |cell| match cell {
            _ if cell == start => style(Gold, '@'),
            _ if cell == goal => style(Gold, '$'),
            _ if found.contains(&cell) => style(Ring, '·'),
            _ => empty_cell(&map, cell),
        });
        canvas.text(middle(at, 4, 6), format!("{} cells found", found.len()));
    }
    canvas.figure((758, 208), "One query, three searches. Each finds a path of 4 moves.")
}
