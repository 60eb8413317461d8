//! Checks for chapter 4.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use gridquest::grid::Grid;
use gridquest::lists;
use proptest::collection::vec;
use proptest::sample::select;
use support::boards::*;

use super::chapter;
use crate::check::*;

/// A ruler of the library's, counted from the board outwards, without its margin.
fn library_ruler(width: usize, place: usize) -> String {
    let drawing = Grid::new(board(sized(width, 1)), '~').with_rulers();
    let lower = drawing.rsplit("\n\n").next().unwrap();
    lower.lines().nth(place).map_or("", |line| &line[3..]).to_string()
}

/// Spaces at the end of a line cannot be seen, so they do not count.
fn same_line(expected: &str, got: &str) -> Result<(), Wrong> {
    same(format!("{:?}", expected.trim_end()), format!("{:?}", got.trim_end_matches(' ')))
}

/// The ones ruler starts again every ten columns.
pub fn check_ones_ruler(task: Task) {
    task.check([3, 1, 100], 1..=100_usize, |case, width| {
        case.show(format!("ones_ruler for a width of {width}"));
        same_line(&library_ruler(width, 0), &chapter::ones_ruler(width))
    });
}

/// The tens ruler marks every tenth column.
pub fn check_tens_ruler(task: Task) {
    task.check([11, 10, 1, 91, 100], 1..=100_usize, |case, width| {
        case.show(format!("tens_ruler for a width of {width}"));
        same_line(&library_ruler(width, 1), &chapter::tens_ruler(width))
    });
}

/// Rows line up whatever their number.
pub fn check_draw_row(task: Task) {
    let examples = [7, 12, 0, 9, 10, 99].map(|y| (y, vec!['~', '`']));
    let random = (0..30_usize, vec(select(&['~', '`', '3']), 1..9));
    task.check(examples, random, |case, (y, row)| {
        case.show(format!("draw_row for row {y}, which holds {row:?}"));
        let drawing = Grid::from_rows(vec![row.clone(); y + 1]).unwrap().with_rulers();
        let expected = drawing.lines().nth(2 + y).unwrap();
        same_line(expected, &chapter::draw_row(y, &row))
    });
}

/// The whole board looks like the librarys.
pub fn check_draw(task: Task) {
    task.check([sized(22, 2)], sizes(100, 20), |case, size| {
        case.show(format!("draw for a board of {}", board(size)));
        let ocean = lists::table(size.width, size.height, |x, y| ['~', '`', 'X'][(x + y) % 3]);
        let drawing = chapter::draw(&ocean);
        let lines: Vec<&str> = drawing.lines().map(str::trim_end).collect();
        let expected = Grid::from_rows(ocean).unwrap().with_rulers();
        same(expected, lines.join("\n").trim_matches('\n'))
    });
}
