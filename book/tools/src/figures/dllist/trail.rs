//! Chapter 19: links that own each other.

use gridquest::coordinates::{Point, Size};

use super::chapter::Trail;
use crate::figures::canvas::Fill::{self, Bad, Gold, Plain, Water};
use crate::figures::canvas::{CELL, Canvas, Position, middle, style};

/// The widths of a variable, of a footprint's cell, and of its `next`.
const NAME_WIDTH: usize = 84;
const DATA_WIDTH: usize = 66;
const NEXT_WIDTH: usize = 46;
/// From the left of one footprint to the left of the next.
const PITCH: usize = DATA_WIDTH + NEXT_WIDTH + 32;
/// The size of a figure of three steps, and where each starts.
const FIGURE_SIZE: (usize, usize) = (600, 310);
const STEP_TOPS: [usize; 3] = [0, 82, 202];

/// The cells of a real trail, newest first, after this many hops from the start.
fn cells_after(hops: usize) -> Vec<Point> {
    let mut trail = Trail { head: None };
    for (x, y) in [(2, 1), (2, 0), (3, 0)].into_iter().take(hops + 1) {
        trail.push(Point::new(x, y));
    }
    trail.cells()
}

fn footprint(canvas: &mut Canvas, (x, y): Position, fill: Fill, cell: Point, next: &str) {
    canvas.boxed((x, y), DATA_WIDTH, fill, cell);
    canvas.boxed((x + DATA_WIDTH, y), NEXT_WIDTH, Plain, next);
}

/// Footprints side by side, each of which owns the next.
fn chain(canvas: &mut Canvas, (x, y): Position, cells: &[Point]) {
    for (index, &cell) in cells.iter().enumerate() {
        let (left, is_last) = (x + index * PITCH, index + 1 == cells.len());
        footprint(canvas, (left, y), Water, cell, if is_last { "None" } else { "next" });
        if !is_last {
            arrow_across(canvas, left + DATA_WIDTH + NEXT_WIDTH, left + PITCH, y);
        }
    }
}

/// An arrow along a row of boxes whose top is at `y`.
fn arrow_across(canvas: &mut Canvas, from: usize, to: usize, y: usize) {
    canvas.arrow(&[(from, y + CELL / 2), (to - 2, y + CELL / 2)]);
}

/// The left of a footprint's column, in a figure of steps.
fn column(index: usize) -> usize {
    170 + index * PITCH
}

/// The title of a step. Returns the tops of its two rows of boxes.
fn step(canvas: &mut Canvas, number: usize, title: &str) -> (usize, usize) {
    let top = STEP_TOPS[number];
    canvas.text((FIGURE_SIZE.0 / 2, top + 12), title);
    (top + 30, top + 68)
}

/// A variable, and an arrow to the column that it owns.
fn owner(canvas: &mut Canvas, y: usize, fill: Fill, name: &str, owns: Option<usize>) {
    canvas.boxed((20, y), NAME_WIDTH, fill, name);
    match owns {
        Some(index) => arrow_across(canvas, 20 + NAME_WIDTH, column(index), y),
        None => canvas.code((20 + NAME_WIDTH + 28, y + CELL / 2), "None"),
    }
}

pub fn links() -> String {
    let (cells, corner) = (cells_after(2), (26, 22));
    let mut canvas = Canvas::default();
    canvas.board(corner, Size::new(5, 2), |cell| match cells.iter().position(|&c| c == cell) {
        Some(0) => style(Gold, '@'),
        Some(_) => style(Water, ""),
        None => style(Plain, ""),
    });
    let mut path: Vec<Position> = cells.iter().map(|cell| middle(corner, cell.x, cell.y)).collect();
    path[0].0 -= CELL / 2;
    canvas.arrow(&path);
    canvas.boxed((180, 35), 50, Plain, "head");
    arrow_across(&mut canvas, 230, 262, 35);
    chain(&mut canvas, (262, 35), &cells);
    canvas.figure((672, 84), "A trail of three footprints. Each leads to the one made before it.")
}

pub fn push() -> String {
    let (before, after) = (cells_after(1), cells_after(2));
    let mut canvas = Canvas::default();
    let (upper, _) = step(&mut canvas, 0, &format!("Before push of {}", after[0]));
    owner(&mut canvas, upper, Plain, "head", Some(1));
    chain(&mut canvas, (column(1), upper), &before);

    let (upper, lower) = step(&mut canvas, 1, "1. Take the chain out of head");
    owner(&mut canvas, upper, Gold, "head", None);
    owner(&mut canvas, lower, Gold, "next", Some(1));
    chain(&mut canvas, (column(1), lower), &before);

    let (upper, _) = step(&mut canvas, 2, "2. Give it to a new footprint, and give that to head");
    owner(&mut canvas, upper, Gold, "head", Some(0));
    chain(&mut canvas, (column(0), upper), &after);
    canvas.figure(
        (FIGURE_SIZE.0, FIGURE_SIZE.1 - 40),
        "Pushing. At every step, each footprint has just one owner.",
    )
}

pub fn pop() -> String {
    let (before, after) = (cells_after(2), cells_after(1));
    let mut canvas = Canvas::default();
    let (upper, _) = step(&mut canvas, 0, "Before pop");
    owner(&mut canvas, upper, Plain, "head", Some(0));
    chain(&mut canvas, (column(0), upper), &before);

    let (upper, lower) = step(&mut canvas, 1, "1. Take the chain out of head");
    owner(&mut canvas, upper, Gold, "head", None);
    owner(&mut canvas, lower, Gold, "newest", Some(0));
    chain(&mut canvas, (column(0), lower), &before);

    let (upper, lower) = step(&mut canvas, 2, "2. Give all but its first link back");
    owner(&mut canvas, upper, Gold, "head", Some(1));
    chain(&mut canvas, (column(1), upper), &after);
    owner(&mut canvas, lower, Plain, "newest", Some(0));
    footprint(&mut canvas, (column(0), lower), Bad, before[0], "");
    canvas.figure(FIGURE_SIZE, "Popping. The footprint in red is freed when the function ends.")
}

pub fn owners() -> String {
    let mut canvas = Canvas::default();
    canvas.boxed((20, 20), NAME_WIDTH, Plain, "head");
    arrow_across(&mut canvas, 20 + NAME_WIDTH, 170, 20);
    for (x, name, fill) in [(170, "first", Bad), (330, "second", Water)] {
        canvas.boxed((x, 20), NAME_WIDTH, Plain, "next");
        canvas.boxed((x, 20 + CELL), NAME_WIDTH, fill, name);
        canvas.boxed((x, 20 + 2 * CELL), NAME_WIDTH, Plain, "prev");
    }
    arrow_across(&mut canvas, 170 + NAME_WIDTH, 330, 20);
    canvas.arrow(&[(330, 85), (172 + NAME_WIDTH, 85)]);
    for at in [(137, 20), (292, 20), (292, 98)] {
        canvas.ruler(at, "owns");
    }
    canvas.figure((434, 112), "Two arrows end at the first link. It cannot have two owners.")
}
