//! The answers to the teasers of chapter 1. Its page includes them from here.

use super::chapter::*;

fn is_on_edge(point: Point, size: Size) -> bool {
    let at_a_side = point.x == 0 || point.x == size.width - 1;
    let at_an_end = point.y == 0 || point.y == size.height - 1;
    is_on_board(point, size) && (at_a_side || at_an_end)
}

#[test]
fn the_ocean_has_146_cells_on_its_edge() {
    let mut cells: Vec<Point> = (0..900).map(|n| Point { x: n % 60, y: n / 60 }).collect();
    cells.push(Point { x: 0, y: 99 });
    cells.retain(|&cell| is_on_edge(cell, OCEAN));
    assert_eq!(cells.len(), 146);
}
