//! Checks for chapter 2.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use proptest::collection::vec;
use support::boards::*;

use super::chapter;
use crate::check::*;

/// A list contains each of its points and no other.
pub fn check_contains(task: Task) {
    let examples = [(vec![at(8, 1)], at(8, 1)), (vec![at(8, 1)], at(1, 8)), (vec![], at(8, 1))];
    let random = (vec(points(3, 3), 0..8), points(3, 3));
    task.check(examples, random, |case, (points, target)| {
        case.show(format!("contains, looking for {} in {}", cell(target), list(&points)));
        same(points.contains(&target), chapter::contains(&points, target))
    });
}

/// Only the first match is removed and the rest keep their order.
pub fn check_remove_first(task: Task) {
    let examples = [(vec![at(8, 1)], at(8, 1)), (vec![at(8, 1)], at(3, 7))];
    let random = (vec(points(2, 2), 0..8), points(2, 2));
    task.check(examples, random, |case, (mut points, target)| {
        case.show(format!("remove_first, taking {} from {}", cell(target), list(&points)));
        let mut expected = points.clone();
        let was_there = gridquest::lists::remove_first(&mut expected, &target).is_some();
        let answer = chapter::remove_first(&mut points, target);
        same(
            format!("{was_there}, leaving {}", list(&expected)),
            format!("{answer}, leaving {}", list(&points)),
        )
    });
}
