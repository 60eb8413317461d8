//! Checks for chapter 2.

#[allow(dead_code)]
#[path = "../../../../examples/chapter2.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
}

use proptest::collection::vec;
use support::{boards::*, check::*};

#[test]
fn a_list_contains_each_of_its_points_and_no_other() {
    let examples = [(vec![at(8, 1)], at(8, 1)), (vec![at(8, 1)], at(1, 8)), (vec![], at(8, 1))];
    let random = (vec(points(3, 3), 0..8), points(3, 3));
    check("contains", examples, random, |case, (points, target)| {
        case.show(format!("contains, looking for {} in {}", cell(target), list(&points)));
        same(points.contains(&target), chapter::contains(&points, target))
    });
}

#[test]
fn only_the_first_match_is_removed_and_the_rest_keep_their_order() {
    let examples = [(vec![at(8, 1)], at(8, 1)), (vec![at(8, 1)], at(3, 7))];
    let random = (vec(points(2, 2), 0..8), points(2, 2));
    check("remove_first", examples, random, |case, (mut points, target)| {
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
