//! Checks for chapter 6.

#[allow(dead_code)]
#[path = "../../../../examples/chapter6.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
}

use chapter::Point;
use gridquest::distance;
use gridquest::grid::Grid;
use support::{boards::*, check::*};

type Measure = fn(Point, Point) -> usize;

/// The distance from `a` to each cell. A + is more than 9, and a ! is a panic.
fn rings(measure: Measure, a: Point, b: Point) -> String {
    draw_grid(&Grid::from_fn(board(holding(&[a, b])), |to| {
        match catch(|| measure(a, at(to.x, to.y))) {
            Ok(cells @ 0..=9) => char::from(b'0' + cells as u8),
            Ok(_) => '+',
            Err(_) => '!',
        }
    }))
}

fn check_distance(task: &str, library: Measure, chapter: Measure) {
    let examples = [(at(0, 0), at(2, 2)), (at(3, 2), at(0, 2))];
    let random = (points(30, 15), points(30, 15));
    check(task, examples, random, |case, (a, b)| {
        let marks = picture(holding(&[a, b]), &[(b, 'b'), (a, 'a')]);
        case.show(format!("{task} from a = {} to b = {}\n{marks}", cell(a), cell(b)));
        if library(a, b) == chapter(a, b) {
            return Ok(());
        }
        case.end();
        let show =
            |f: Measure| format!("{}, with these rings around a:{}\n", f(a, b), rings(f, a, b));
        wrong(show(library), show(chapter))
    });
}

#[test]
fn square_distance_is_the_larger_difference() {
    let library = |a, b| distance::square(cell(a), cell(b));
    check_distance("square_distance", library, chapter::square_distance);
}

#[test]
fn round_distance_is_pythagoras_rounded_to_the_nearest() {
    let library = |a, b| distance::round(cell(a), cell(b));
    check_distance("round_distance", library, chapter::round_distance);
}
