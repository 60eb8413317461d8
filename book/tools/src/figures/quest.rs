//! Figures about the quest: its maps and paths, and what its windows show.

#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../../../examples/chapter26.rs"]
pub mod chapter;

use gridquest::coordinates::{Point, Size};
use gridquest::path::Direction::{self, *};
use gridquest::path::Path;
use gridquest::quest::{Game, Level, Screen, Stage};
use gridquest::window::Key;

use super::Figure;
use super::canvas::Fill::{Bad, Gold, Plain, Water};
use super::canvas::{CELL, Canvas, Fill, Position, middle, style};
use super::window::{AREA, press, screenshot, wait};
use chapter::{AStar, Map, Ripple, can_move, is_valid_path, parse_map};

pub const FIGURES: &[Figure] = &[
    ("quest-map-file", map_file),
    ("quest-paths", paths),
    ("quest-window", window),
    ("quest-layout", layout),
    ("quest-arrows", arrows),
    ("quest-finished", finished),
    ("quest-stage", stage),
    ("quest-race", race),
];

/// A map written like `"GB/GG"`.
pub fn map(rows: &str) -> Map {
    parse_map(&rows.replace('/', "\n")).unwrap()
}

/// The style of a cell with nothing on it.
pub fn empty_cell(map: &Map, cell: Point) -> (Fill, String) {
    if can_move(map, cell) { style(Plain, "") } else { style(Bad, "#") }
}

/// An arrow that crosses from a cell into its neighbour.
fn draw_move(canvas: &mut Canvas, board: Position, cell: Point, direction: Direction) {
    canvas.arrow_towards(middle(board, cell.x, cell.y), direction, [6, 21]);
}

fn map_file() -> String {
    let lines = ["# A yard", "GGGBG", "GRGBG", "", "GRGGG"];
    let map = map(&lines.join("/"));
    let mut canvas = Canvas::default();
    canvas.text((90, 12), "yard.map");
    for (index, line) in lines.iter().enumerate() {
        canvas.ruler((24, 41 + index * CELL), index + 1);
        let padded = format!("{line:\u{a0}<8}");
        canvas.boxed((40, 28 + index * CELL), 100, Plain, padded);
    }
    canvas.code((230, 78), "parse_map");
    canvas.arrow(&[(165, 94), (295, 94)]);
    canvas.board((335, 56), map.size(), |cell| {
        style(if can_move(&map, cell) { Water } else { Bad }, map[cell])
    });
    let caption =
        "Five lines make three rows. A file's lines count from 1, and a map's rows from 0.";
    canvas.figure((480, 165), caption)
}

fn paths() -> String {
    let map = map("GGGG/GGBG/GGGG");
    let mut canvas = Canvas::default();
    let cases = [
        (Point::new(0, 1), vec![Right, Up, Right]),
        (Point::new(0, 1), vec![]),
        (Point::new(1, 1), vec![Right, Right]),
        (Point::new(2, 0), vec![Right, Right]),
    ];
    for (index, (start, moves)) in cases.into_iter().enumerate() {
        let (at, path) = ((30 + 170 * index, 22), Path { start, moves });
        canvas.board(at, map.size(), |cell| {
            if cell == start { style(Gold, "") } else { empty_cell(&map, cell) }
        });
        for (cell, direction) in chapter::arrows(&path) {
            draw_move(&mut canvas, at, cell, direction);
        }
        canvas.ruler((at.0 + 52, 116), format!("{:?}", path.moves));
        canvas
            .text((at.0 + 52, 138), if is_valid_path(&map, &path) { "valid" } else { "not valid" });
    }
    canvas.figure((680, 152), "Four paths, each from its gold cell. Every cell on the way counts.")
}

fn window() -> String {
    let mut game = chapter::Game::new(Level::built_in());
    let keys = [Key::Char('n'), Key::Right, Key::Right, Key::Right, Key::Char('h')];
    let picture = chapter::each_frame(&mut game, &press(&keys));
    screenshot(&picture, AREA, "The second level, three moves in, with the way shown.")
}

fn layout() -> String {
    let mut canvas = Canvas::default();
    canvas.boxed((10, 10), 120, Plain, "words");
    canvas.boxed((130, 10), 240, Gold, "tube");
    canvas.line(&[(10, 36), (10, 166)]);
    canvas.line(&[(370, 36), (370, 166)]);
    canvas.cells((112, 49), Size::new(6, 4), |_| style(Water, ""));
    canvas.boxed((10, 166), 360, Plain, "message");
    for (y, name) in [(23, "top"), (101, "room"), (179, "bottom")] {
        canvas.arrow(&[(410, y), (378, y)]);
        canvas.code((445, y), name);
    }
    canvas
        .figure((480, 200), "Two cuts make three strips. The board is fitted into the middle one.")
}

fn arrows() -> String {
    let path = Path { start: Point::new(0, 1), moves: vec![Right, Up, Right] };
    let mut canvas = Canvas::default();
    let cells: Vec<_> = path.cells().unwrap().into_iter().map(|cell| (Water, cell)).collect();
    canvas.code((30, 35), "cells");
    canvas.list((70, 22), 76, &cells);
    canvas.code((30, 87), "moves");
    for (index, (_, direction)) in chapter::arrows(&path).into_iter().enumerate() {
        canvas.boxed((70 + 76 * index, 74), 76, Gold, format!("{direction:?}"));
        canvas.line(&[(108 + 76 * index, 50), (108 + 76 * index, 72)]);
    }
    let at = (440, 35);
    canvas.board(at, Size::new(3, 2), |_| style(Plain, ""));
    for (cell, direction) in chapter::arrows(&path) {
        draw_move(&mut canvas, at, cell, direction);
    }
    canvas
        .figure((530, 110), "Four cells have three moves between them. The last cell is left over.")
}

fn finished() -> String {
    let mut screen = Screen::new(Game::new(Level::built_in().split_off(2)).unwrap());
    screen.frame(&press(&[Key::Up, Key::Up, Key::Left, Key::Char('h')]));
    screenshot(&screen.frame(&wait(1.0)), AREA, "The library's quest, in the castle.")
}

/// The stage, paused after some steps.
fn paused(mut stage: Stage, steps: usize, caption: &str) -> String {
    screenshot(&stage.frame(&press(&vec![Key::Right; steps])), AREA, caption)
}

fn ripple_stage() -> Stage {
    let mut stage = Stage::new(7);
    stage.add("Breadth-first", |map, start, _| Ripple::new(map, start));
    stage
}

fn stage() -> String {
    paused(
        ripple_stage(),
        84,
        "A search, paused. The large dot is the cell that it will visit next.",
    )
}

fn race() -> String {
    let mut stage = ripple_stage();
    stage.add("A*", AStar::new);
    paused(stage, 65, "After the same number of visits, A* has the nut.")
}
