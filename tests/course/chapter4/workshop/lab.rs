//! Checks for chapter 4.

#[allow(dead_code)]
#[path = "../../../../examples/chapter4.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
}

use gridquest::grid::Grid;
use gridquest::lists;
use proptest::collection::vec;
use proptest::sample::select;
use support::{boards::*, check::*};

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

#[test]
fn the_ones_ruler_starts_again_every_ten_columns() {
    check("ones_ruler", [3], 1..=100_usize, |case, width| {
        case.show(format!("ones_ruler for a width of {width}"));
        same_line(&library_ruler(width, 0), &chapter::ones_ruler(width))
    });
}

#[test]
fn the_tens_ruler_marks_every_tenth_column() {
    check("tens_ruler", [11, 10], 1..=100_usize, |case, width| {
        case.show(format!("tens_ruler for a width of {width}"));
        same_line(&library_ruler(width, 1), &chapter::tens_ruler(width))
    });
}

#[test]
fn rows_line_up_whatever_their_number() {
    let examples = [(7, vec!['~', '`']), (12, vec!['~', '`'])];
    let random = (0..100_usize, vec(select(&['~', '`', '3']), 1..9));
    check("draw_row", examples, random, |case, (y, row)| {
        case.show(format!("draw_row for row {y}, which holds {row:?}"));
        let drawing = Grid::from_rows(vec![row.clone(); y + 1]).unwrap().with_rulers();
        let expected = drawing.lines().nth(2 + y).unwrap();
        same_line(expected, &chapter::draw_row(y, &row))
    });
}

#[test]
fn the_whole_board_looks_like_the_librarys() {
    check("draw", [sized(22, 2)], sizes(100, 20), |case, size| {
        case.show(format!("draw for a board of {}", board(size)));
        let ocean = lists::table(size.width, size.height, |x, y| ['~', '`', 'X'][(x + y) % 3]);
        let drawing = chapter::draw(&ocean);
        let lines: Vec<&str> = drawing.lines().map(str::trim_end).collect();
        let expected = Grid::from_rows(ocean).unwrap().with_rulers();
        same(expected, lines.join("\n").trim_matches('\n'))
    });
}
