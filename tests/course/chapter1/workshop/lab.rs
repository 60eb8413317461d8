//! Checks for chapter 1.

#[allow(dead_code)]
#[path = "../../../../examples/chapter1.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
}

use support::{boards::*, check::*};

#[test]
fn a_point_is_on_the_board_up_to_one_less_than_each_side() {
    let examples = [at(0, 0), at(2, 1), at(3, 1), at(2, 2)].map(|point| (point, sized(3, 2)));
    let random = (points(8, 8), sizes(8, 8));
    check("is_on_board", examples, random, |case, (point, size)| {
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

#[test]
fn flipping_counts_the_row_from_the_other_edge() {
    let examples = [(at(1, 0), sized(4, 3))];
    check("flip", examples, points_on_boards(), |case, (point, size)| {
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

#[test]
fn a_name_gives_x_before_y() {
    check("name", [at(3, 4)], points(200, 200), |case, point| {
        case.show(format!("name for {point:?}"));
        let expected = cell(point).to_string();
        same(format!("{expected:?}"), format!("{:?}", chapter::name(point)))
    });
}
