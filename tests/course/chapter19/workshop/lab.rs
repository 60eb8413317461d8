//! Checks for chapter 19. Each builds and reads its trails itself, so no task needs another.

#[allow(dead_code)]
#[path = "../../../../examples/chapter19.rs"]
pub mod chapter;

use crate::check::*;
use chapter::{Footprint, Trail};
use gridquest::coordinates::Point;
use gridquest::dllist::DLList;
use proptest::collection::vec;
use proptest::prelude::*;

fn examples() -> [DLList<Point>; 3] {
    [3, 1, 0].map(|length| (0..length).rev().map(|x| Point::new(x, 0)).collect())
}

fn any_cell() -> impl Strategy<Value = Point> {
    (0..5_usize, 0..4_usize).prop_map(|(x, y)| Point::new(x, y))
}

fn lists() -> impl Strategy<Value = DLList<Point>> {
    vec(any_cell(), 0..7).prop_map(DLList::from_iter)
}

fn trail_of(cells: &DLList<Point>) -> Trail {
    let mut head = None;
    for &cell in cells.iter().rev() {
        head = Some(Box::new(Footprint { cell, next: head }));
    }
    Trail { head }
}

/// "head -> (1, 0) -> (0, 0) -> None"
fn drawn(trail: &Trail) -> String {
    let footprints =
        std::iter::successors(trail.head.as_ref(), |footprint| footprint.next.as_ref());
    let links: String = footprints.map(|footprint| format!("{} -> ", footprint.cell)).collect();
    format!("head -> {links}None")
}

#[test]
fn a_new_footprint_leads_to_all_the_old_ones() {
    let examples = examples().map(|cells| (cells, Point::new(3, 0)));
    check("push", examples, (lists(), any_cell()), |case, (mut cells, cell)| {
        let mut trail = trail_of(&cells);
        case.show(format!("push of {cell} on this trail\n\n{}", drawn(&trail)));
        cells.push_front(cell);
        trail.push(cell);
        same(drawn(&trail_of(&cells)), drawn(&trail))
    });
}

#[test]
fn only_the_newest_footprint_is_popped() {
    let outcome = |cell: Option<Point>, trail: &Trail| match cell {
        Some(cell) => format!("Some({cell}), leaving {}", drawn(trail)),
        None => format!("None, leaving {}", drawn(trail)),
    };
    check("pop", examples(), lists(), |case, mut cells| {
        let mut trail = trail_of(&cells);
        case.show(format!("pop on this trail\n\n{}", drawn(&trail)));
        let (expected, got) = (cells.pop_front(), trail.pop());
        same(outcome(expected, &trail_of(&cells)), outcome(got, &trail))
    });
}

#[test]
fn the_cells_come_newest_first() {
    let listed = |cells: Vec<Point>| {
        let names: Vec<String> = cells.iter().map(Point::to_string).collect();
        format!("[{}]", names.join(", "))
    };
    check("cells", examples(), lists(), |case, cells| {
        let trail = trail_of(&cells);
        case.show(format!("cells of this trail\n\n{}", drawn(&trail)));
        same(listed(cells.to_vec()), listed(trail.cells()))
    });
}
