//! Checks for chapter 19. Each builds and reads its trails itself, so no task needs another.

use gridquest::coordinates::Point;
use gridquest::dllist::DLList;
use proptest::collection::vec;
use proptest::prelude::*;

use super::chapter::{Footprint, Trail};
use crate::check::*;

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

/// A new footprint leads to all the old ones.
pub fn check_push(task: Task) {
    let examples = examples().map(|cells| (cells, Point::new(3, 0)));
    task.check(examples, (lists(), any_cell()), |case, (mut cells, cell)| {
        let mut trail = trail_of(&cells);
        case.show(format!("push of {cell} on this trail\n\n{}", drawn(&trail)));
        cells.push_front(cell);
        trail.push(cell);
        same(drawn(&trail_of(&cells)), drawn(&trail))
    });
}

/// Only the newest footprint is popped.
pub fn check_pop(task: Task) {
    let outcome = |cell: Option<Point>, trail: &Trail| match cell {
        Some(cell) => format!("Some({cell}), leaving {}", drawn(trail)),
        None => format!("None, leaving {}", drawn(trail)),
    };
    task.check(examples(), lists(), |case, mut cells| {
        let mut trail = trail_of(&cells);
        case.show(format!("pop on this trail\n\n{}", drawn(&trail)));
        let (expected, got) = (cells.pop_front(), trail.pop());
        same(outcome(expected, &trail_of(&cells)), outcome(got, &trail))
    });
}

/// The cells come newest first.
pub fn check_cells(task: Task) {
    let listed = |cells: Vec<Point>| {
        let names: Vec<String> = cells.iter().map(Point::to_string).collect();
        format!("[{}]", names.join(", "))
    };
    task.check(examples(), lists(), |case, cells| {
        let trail = trail_of(&cells);
        case.show(format!("cells of this trail\n\n{}", drawn(&trail)));
        same(listed(cells.to_vec()), listed(trail.cells()))
    });
}
