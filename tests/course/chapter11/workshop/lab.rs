//! Checks for chapter 11.

#[allow(dead_code)]
#[path = "../../../../examples/chapter11.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
    pub mod scenes;
}

use chapter::{Grid, Rules, Settings};
use gridquest::sonar::{self, Chests};
use proptest::prelude::*;
use support::{boards::*, check::*, scenes::*};

fn settings(rules: Rules, [width, height, chests, devices]: [usize; 4]) -> Settings {
    let size = sized(width, height);
    Settings { rules, size, chests, devices }
}

/// The library's limits, and the chapter's lower ones.
fn is_allowed(wanted: Settings) -> bool {
    let library = sonar::Settings {
        size: board(wanted.size),
        chests: Chests::Random(wanted.chests),
        devices: wanted.devices,
        ..sonar::Settings::default()
    };
    library.check().is_ok()
        && wanted.size.width.max(wanted.size.height) <= 100
        && wanted.chests.max(wanted.devices) <= 1000
}

#[test]
fn settings_within_their_limits_make_just_that_game() {
    let examples = [
        [3, 2, 6, 9],
        [3, 2, 7, 9],
        [100, 100, 1000, 1000],
        [101, 1, 1, 1],
        [1, 101, 1, 1],
        [100, 100, 1001, 1],
        [1, 1, 1, 1001],
        [usize::MAX, usize::MAX, 1, 1],
    ];
    let examples = examples.map(|numbers| settings(Rules::Square, numbers));
    let random = (rule_sets(), [0..6_usize, 0..6, 0..12, 0..6]).prop_map(|(r, n)| settings(r, n));
    check("start", examples, random, |case, wanted| {
        let describe = |Settings { rules, size, chests, devices }| {
            format!("{rules:?} rules, board {}, chests {chests}, devices {devices}", board(size))
        };
        case.show(format!("start for: {}", describe(wanted)));
        let got = wanted.start(&mut chapter::new_rng(1)).map(|game| {
            let (hunt, devices) = (&game.hunt, game.supply);
            let Ok(ocean) = gridquest::grid::Grid::from_rows(hunt.ocean.clone()) else {
                return "Ok, with a ragged ocean".to_string();
            };
            let inside = hunt.chests.iter().filter(|&&c| ocean.get(cell(c)).is_some());
            let numbers = [ocean.size().width, ocean.size().height, inside.count(), devices];
            format!("Ok: {}", describe(settings(hunt.rules, numbers)))
        });
        let expected = is_allowed(wanted).then(|| format!("Ok: {}", describe(wanted)));
        match (expected, got) {
            (None, Err(_)) => Ok(()),
            (expected, got) => same(
                expected.as_deref().unwrap_or("Err"),
                got.unwrap_or_else(|message| format!("Err({message:?})")),
            ),
        }
    });
}

fn show_grid(case: &Case, task: &str, point: chapter::Point, size: chapter::Size) {
    let marks = picture(size, &[(point, '@')]);
    case.show(format!("{task} for {} in a grid of {}\n{marks}", cell(point), board(size)));
}

#[test]
fn the_rows_lie_end_to_end() {
    let examples = [at(1, 1), at(3, 0), at(0, 2)].map(|point| (point, sized(3, 2)));
    check("index_of", examples, (points(6, 6), sizes(8, 8)), |case, (point, size)| {
        show_grid(case, "index_of", point, size);
        let expected = board(size).points().position(|other| other == cell(point));
        same(format!("{expected:?}"), format!("{:?}", Grid::new(size, 0).index_of(point)))
    });
}

#[test]
fn a_grid_gives_back_what_was_set() {
    let examples = [at(1, 1), at(3, 0)].map(|point| (point, sized(3, 2)));
    check("get", examples, (points(6, 6), sizes(8, 8)), |case, (point, size)| {
        show_grid(case, "each cell holds 10 × y + x; get", point, size);
        let library = gridquest::grid::Grid::from_fn(board(size), |p| 10 * p.y + p.x);
        let mut grid = Grid::new(size, 0);
        for p in board(size).points() {
            grid.set(at(p.x, p.y), library[p]);
        }
        same(format!("{:?}", library.get(cell(point))), format!("{:?}", grid.get(point)))
    });
}
