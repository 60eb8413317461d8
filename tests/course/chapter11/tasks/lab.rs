//! Checks for chapter 11.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
    pub mod scenes;
}

use std::collections::HashSet;

use gridquest::sonar::{self, Chests};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::{boards::*, scenes::*};

use super::chapter::{self, Grid, Rules, Settings};
use crate::check::*;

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

/// Settings within their limits make just that game.
pub fn check_start(task: Task) {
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
    task.check(examples, random, |case, wanted| {
        let describe = |Settings { rules, size, chests, devices }| {
            format!("{rules:?} rules, board {}, chests {chests}, devices {devices}", board(size))
        };
        case.show(format!("start for: {}", describe(wanted)));
        let got = wanted.start(&mut Xoshiro256PlusPlus::seed_from_u64(1)).map(|game| {
            let (hunt, devices) = (&game.hunt, game.supply);
            let Ok(ocean) = gridquest::grid::Grid::from_rows(hunt.ocean.clone()) else {
                return "Ok, with a ragged ocean".to_string();
            };
            if hunt.size != wanted.size {
                return format!("Ok, with a hunt whose size is {}", board(hunt.size));
            }
            let cells = HashSet::<_>::from_iter(hunt.chests.iter().copied().map(cell));
            if cells.len() < hunt.chests.len() {
                return "Ok, with two chests on one cell".to_string();
            }
            let inside = cells.iter().filter(|&&chest| ocean.get(chest).is_some());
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

/// The rows lie end to end.
pub fn check_index_of(task: Task) {
    let examples = [at(1, 1), at(3, 0), at(0, 2)].map(|point| (point, sized(3, 2)));
    task.check(examples, (points(6, 6), sizes(8, 8)), |case, (point, size)| {
        show_grid(case, "index_of", point, size);
        let expected = board(size).points().position(|other| other == cell(point));
        same(format!("{expected:?}"), format!("{:?}", Grid::new(size, 0).index_of(point)))
    });
}

/// A grid gives back what was set.
pub fn check_get(task: Task) {
    let examples = [at(1, 1), at(3, 0)].map(|point| (point, sized(3, 2)));
    task.check(examples, (points(6, 6), sizes(8, 8)), |case, (point, size)| {
        show_grid(case, "each cell holds 10 × y + x; get", point, size);
        let library = gridquest::grid::Grid::from_fn(board(size), |p| 10 * p.y + p.x);
        let mut grid = Grid::new(size, 0);
        for p in board(size).points() {
            grid.set(at(p.x, p.y), library[p]);
        }
        same(format!("{:?}", library.get(cell(point))), format!("{:?}", grid.get(point)))
    });
}
