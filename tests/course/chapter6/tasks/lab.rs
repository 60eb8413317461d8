//! Checks for chapter 6.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use gridquest::distance;
use gridquest::grid::Grid;
use support::boards::*;

use super::chapter::{self, Point};
use crate::check::*;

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

fn compare(task: Task, name: &str, library: Measure, chapter: Measure) {
    let examples = [(at(0, 0), at(2, 2)), (at(3, 2), at(0, 2)), (at(1, 1), at(1, 1))];
    let random =
        crowded_or_not(30, 15, |width, height| (points(width, height), points(width, height)));
    task.check(examples, random, |case, (a, b)| {
        let marks = picture(holding(&[a, b]), &[(b, 'b'), (a, 'a')]);
        case.show(format!("{name} from a = {} to b = {}\n{marks}", cell(a), cell(b)));
        if library(a, b) == chapter(a, b) {
            return Ok(());
        }
        case.end();
        let show =
            |f: Measure| format!("{}, with these rings around a:{}\n", f(a, b), rings(f, a, b));
        wrong(show(library), show(chapter))
    });
}

/// Square distance is the larger difference.
pub fn check_square_distance(task: Task) {
    let library = |a, b| distance::square(cell(a), cell(b));
    compare(task, "square_distance", library, chapter::square_distance);
}

/// Round distance is Pythagoras, rounded to the nearest.
pub fn check_round_distance(task: Task) {
    let library = |a, b| distance::round(cell(a), cell(b));
    compare(task, "round_distance", library, chapter::round_distance);
}
