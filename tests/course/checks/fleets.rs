//! The cells and ships of chapter 13: random ones, pictures of them, and conversions to the
//! library's types.

use std::collections::HashSet;

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::submarines::{self, Lie, Piece};
use proptest::prelude::*;
use proptest::sample::select;

use super::super::chapter::{Cell, Kind, LAYERS, Layer, Ship};

pub const KINDS: [Kind; 3] = [Kind::Submarine, Kind::Destroyer, Kind::Jet];

pub fn at(x: usize, y: usize, layer: Layer) -> Cell {
    Cell { point: Point { x, y }, layer }
}

pub fn kinds() -> impl Strategy<Value = Kind> {
    select(&KINDS)
}

/// Any cell of a square board with this side.
pub fn cells(side: usize) -> impl Strategy<Value = Cell> {
    (0..side, 0..side, select(&LAYERS)).prop_map(|(x, y, layer)| at(x, y, layer))
}

/// The same cell as the library's type.
pub fn library_cell(cell: Cell) -> submarines::Cell {
    submarines::Cell { point: cell.point, layer: submarines::Layer::ALL[cell.layer as usize] }
}

/// The library's piece of this kind.
pub fn piece(kind: Kind) -> Piece {
    match kind {
        Kind::Submarine => Piece::submarine(),
        Kind::Destroyer => Piece::destroyer(),
        Kind::Jet => Piece::jet(),
    }
}

/// A ship with the shape and the layer that the library gives it.
pub fn ship(kind: Kind, lie: Lie, corner: Point) -> Ship {
    let piece = piece(kind);
    let layer = LAYERS[piece.layer() as usize];
    let moved = |point: &Point| at(corner.x + point.x, corner.y + point.y, layer);
    Ship { kind, cells: piece.shape(lie).iter().map(moved).collect() }
}

/// Every place that a kind has on an empty board, with its lie and its corner.
pub fn every_place(kind: Kind, size: Size) -> Vec<(Ship, Lie, Point)> {
    let mut places = Vec::new();
    for lie in [Lie::AsDrawn, Lie::Turned] {
        places.extend(size.points().map(|corner| (ship(kind, lie, corner), lie, corner)));
    }
    places.retain(|(ship, ..)| ship.cells.iter().all(|cell| size.contains(cell.point)));
    places
}

/// A ship's cells, row by row.
pub fn in_order(ship: &Ship) -> Vec<Cell> {
    let mut cells: Vec<Cell> = ship.cells.iter().copied().collect();
    cells.sort_by_key(|cell| (cell.point.y, cell.point.x));
    cells
}

/// The initial of each ship, on each of its cells.
pub fn initials(ships: &[Ship]) -> Vec<(Cell, char)> {
    let initial = |ship: &Ship| ['S', 'D', 'J'][ship.kind as usize];
    ships.iter().flat_map(|ship| ship.cells.iter().map(|&cell| (cell, initial(ship)))).collect()
}

/// The three layers side by side, starting on a new line. A later mark covers an earlier one.
pub fn layers(size: Size, marks: &[(Cell, char)]) -> String {
    let column = size.width.max(4);
    let ruler: String = (0..size.width).map(|x| (x % 10).to_string()).collect();
    let mut text = format!("\n   {:column$}   {:column$}   air", "deep", "sea");
    text += &format!("\n   {ruler:column$}   {ruler:column$}   {ruler}");
    let mut rows = vec![LAYERS.map(|_| vec!['.'; size.width]); size.height];
    for &(Cell { point, layer }, mark) in marks.iter().filter(|mark| size.contains(mark.0.point)) {
        rows[point.y][layer as usize][point.x] = mark;
    }
    for (y, row) in rows.into_iter().enumerate() {
        let [deep, sea, air] = row.map(String::from_iter);
        text += &format!("\n{y:>2} {deep:column$}   {sea:column$}   {air}");
    }
    text
}

/// A shape in # and dots, from (0, 0), starting on a new line.
pub fn outline(shape: &HashSet<Point>) -> String {
    if let Some(far) = shape.iter().find(|point| point.x.max(point.y) > 30) {
        return format!("a shape with a point as far out as {far}");
    }
    let width = shape.iter().map(|point| point.x + 1).max().unwrap_or(1);
    let height = shape.iter().map(|point| point.y + 1).max().unwrap_or(1);
    let mark = |point| if shape.contains(&point) { '#' } else { '.' };
    let grid = Grid::from_fn(Size { width, height }, mark);
    grid.rows().map(|row| format!("\n  {}", String::from_iter(row))).collect()
}
