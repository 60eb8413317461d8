//! Checks for chapter 1.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use support::boards::*;

use super::chapter;
use crate::check::*;

/// A point is on the board up to one less than each side.
pub fn check_is_on_board(task: Task) {
    let examples = [at(0, 0), at(2, 1), at(3, 1), at(2, 2)].map(|point| (point, sized(3, 2)));
    let random = (points(8, 8), sizes(8, 8));
    task.check(examples, random, |case, (point, size)| {
        case.show(format!(
            "is_on_board for the point {} and a board of {}\n{}",
            cell(point),
            board(size),
            picture(size, &[(point, '@')])
        ));
        let expected = board(size).contains(cell(point));
        same(expected, chapter::is_on_board(point, size))
    });
}

/// Flipping counts the row from the other edge.
pub fn check_flip(task: Task) {
    let examples = [(at(1, 0), sized(4, 3))];
    task.check(examples, points_on_boards(), |case, (point, size)| {
        case.show(format!(
            "flip for the point {} and a board of {}\n{}",
            cell(point),
            board(size),
            picture(size, &[(point, '@')])
        ));
        let expected = board(size).flip(cell(point)).unwrap();
        same(expected, cell(chapter::flip(point, size)))
    });
}

/// A name gives x before y.
pub fn check_name(task: Task) {
    task.check([at(3, 4)], points(200, 200), |case, point| {
        case.show(format!("name for {point:?}"));
        let expected = cell(point).to_string();
        same(format!("{expected:?}"), format!("{:?}", chapter::name(point)))
    });
}
