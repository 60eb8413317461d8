//! Checks for chapter 9.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
    pub mod scenes;
}

use support::{boards::*, scenes::*};

use super::chapter::{self, Game, Rules};
use crate::check::*;

/// The chapter's game and the library's, with this many devices to spare.
fn games(case: &Case, task: &str, scene: &Scene, spare: usize) -> (Game, gridquest::sonar::Game) {
    let (hunt, supply) = (scene.hunt(), scene.moves.len() + spare);
    case.show(format!(
        "{task} with a supply of {supply}, devices at {} and chests ($) at {}\n{}",
        list(&hunt.devices),
        list(&hunt.chests),
        draw_hunt(&hunt)
    ));
    (Game { hunt, supply }, scene.game_with(supply))
}

/// Every dropped device is spent.
pub fn check_devices_left(task: Task) {
    let examples = [(Scene::new(Rules::Round, &[at(2, 0)], &[at(0, 0)]), 19)];
    task.check(examples, (scenes(), 0..20_usize), |case, (scene, spare)| {
        let (game, library) = games(case, "devices_left", &scene, spare);
        same(library.view().devices_left(), game.devices_left())
    });
}

/// The last chest wins even with the last device.
pub fn check_status(task: Task) {
    let examples = [(at(0, 0), 1), (at(0, 0), 0), (at(2, 0), 1), (at(2, 0), 0)]
        .map(|(point, spare)| (Scene::new(Rules::Round, &[at(2, 0)], &[point]), spare));
    task.check(examples, (scenes(), 0..3_usize), |case, (scene, spare)| {
        let (game, library) = games(case, "status", &scene, spare);
        same(format!("{:?}", library.status()), format!("{:?}", game.status()))
    });
}

/// Only one of a thing is singular.
pub fn check_count(task: Task) {
    let random = (0..120_usize, proptest::sample::select(&["chest", "device"]));
    task.check([(3, "chest"), (1, "chest"), (0, "device")], random, |case, (number, noun)| {
        case.show(format!("count for {number} and {noun:?}"));
        let expected = match number {
            1 => format!("1 {noun}"),
            _ => format!("{number} {noun}s"),
        };
        same(format!("{expected:?}"), format!("{:?}", chapter::count(number, noun)))
    });
}
