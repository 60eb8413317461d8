//! Checks for challenge 6.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// An x and a y in quarters of a cell, so that the right answers need only integers.
type Quarters = (i32, i32);

fn places() -> impl Strategy<Value = Quarters> {
    (-8..68, -8..68)
}

fn exact((x, y): Quarters) -> (f64, f64) {
    (f64::from(x) / 4.0, f64::from(y) / 4.0)
}

pub mod dart {
    use super::*;

    // Wanted: a struct `Dart` with just the fields `x` and `y`, each an `f64`.
    pub fn make(place: Quarters) -> yours::Dart {
        let (x, y) = exact(place);
        yours::Dart { x, y }
    }

    // Wanted: a `Dart` that is `Copy`, as the chapters' `Point` is.
    fn twice(dart: yours::Dart) -> [yours::Dart; 2] {
        [dart, dart]
    }

    /// A copy has the same fields.
    pub fn check(task: Task) {
        task.check([], places(), |case, place| {
            case.show(format!("a copy of a Dart at {:?}", exact(place)));
            let [_, copy] = twice(make(place));
            same(format!("{:?}", exact(place)), format!("{:?}", (copy.x, copy.y)))
        });
    }
}

pub mod score {
    // Wanted: the struct of task 1.
    use super::dart::make;
    use super::*;

    // Wanted: a function `score` that takes a `Dart`, not a reference, and returns a `usize`.
    fn score(place: Quarters) -> usize {
        yours::score(make(place))
    }

    /// A dart scores by its exact distance.
    pub fn check(task: Task) {
        let on_lines = [(32, 28), (28, 16), (40, 44), (0, 28)];
        let past_lines = [(33, 28), (28, 15), (49, 28), (-1, 28), (31, 31)];
        let examples = [(28, 28)].into_iter().chain(on_lines).chain(past_lines);
        task.check(examples, places(), |case, (x, y)| {
            let squared = (x - 28).pow(2) + (y - 28).pow(2);
            let away = f64::from(squared).sqrt() / 4.0;
            case.show(format!("score for a dart at {:?}, {away:.2} from the bull", exact((x, y))));
            let lines_crossed = [4, 12, 20, 28].iter().filter(|&&line| squared > line * line);
            same([50, 25, 10, 5, 0][lines_crossed.count()], score((x, y)))
        });
    }
}

pub mod average {
    // Wanted: the struct of task 1.
    use super::dart::make;
    use super::*;

    // Wanted: a function `average` that takes a slice of `Dart`s, and returns an `Option` of a
    // `Dart`.
    fn average(places: &[Quarters]) -> Option<(f64, f64)> {
        let darts: Vec<_> = places.iter().copied().map(make).collect();
        let middle: Option<yours::Dart> = yours::average(&darts);
        middle.map(|dart| (dart.x, dart.y))
    }

    fn describe(middle: Option<(f64, f64)>) -> String {
        middle.map_or("None".into(), |(x, y)| format!("Some, with a dart at ({x:.3}, {y:.3})"))
    }

    /// The middle is the average of each coordinate.
    pub fn check(task: Task) {
        let examples = [vec![(8, 16), (16, 32)], vec![(4, 0), (8, 0)], vec![]];
        task.check(examples, vec(places(), 0..6), |case, places| {
            let darts: Vec<_> = places.iter().copied().map(exact).collect();
            case.show(format!("average for darts at {darts:?}"));
            let (x, y) = exact(places.iter().fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1)));
            let count = places.len() as f64;
            let expected = (!places.is_empty()).then(|| (x / count, y / count));
            match (expected, average(&places)) {
                (Some(a), Some(b)) if (a.0 - b.0).hypot(a.1 - b.1) < 1e-6 => Ok(()),
                (expected, got) => same(describe(expected), describe(got)),
            }
        });
    }
}

pub mod nearest_cell {
    use super::*;

    // Wanted: `nearest_cell`, with the signature that it was given.
    fn nearest_cell(place: Quarters) -> Option<(usize, usize)> {
        let (x, y) = exact(place);
        yours::nearest_cell(x, y)
    }

    /// Only a dart in the picture has a cell.
    pub fn check(task: Task) {
        // Half way between two cells, either is right.
        let is_tie = |quarters: i32| quarters.rem_euclid(4) == 2;
        let clear = places().prop_filter("a tie", move |&(x, y)| !is_tie(x) && !is_tie(y));
        let examples = [(27, 29), (60, 28), (-12, 28), (28, -3), (-1, 28), (28, -1), (57, 57)];
        task.check(examples, clear, |case, (x, y)| {
            let dart = exact((x, y));
            case.show(format!("nearest_cell for a dart at {dart:?}, in a picture of 15 by 15"));
            let cell = |quarters: i32| (0..15).find(|cell| (quarters - 4 * cell).abs() < 2);
            same(format!("{:?}", cell(x).zip(cell(y))), format!("{:?}", nearest_cell((x, y))))
        });
    }
}
