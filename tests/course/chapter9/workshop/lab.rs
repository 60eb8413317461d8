//! Checks for chapter 9.

#[allow(dead_code)]
#[path = "../../../../examples/chapter9.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
    pub mod scenes;
}

use chapter::{Game, Rules};
use support::{boards::*, check::*, scenes::*};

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

#[test]
fn every_dropped_device_is_spent() {
    let examples = [(Scene::new(Rules::Round, &[at(2, 0)], &[at(0, 0)]), 19)];
    check("devices_left", examples, (scenes(), 0..20_usize), |case, (scene, spare)| {
        let (game, library) = games(case, "devices_left", &scene, spare);
        same(library.view().devices_left(), game.devices_left())
    });
}

#[test]
fn the_last_chest_wins_even_with_the_last_device() {
    let examples = [(at(0, 0), 1), (at(0, 0), 0), (at(2, 0), 1), (at(2, 0), 0)]
        .map(|(point, spare)| (Scene::new(Rules::Round, &[at(2, 0)], &[point]), spare));
    check("status", examples, (scenes(), 0..3_usize), |case, (scene, spare)| {
        let (game, library) = games(case, "status", &scene, spare);
        same(format!("{:?}", library.status()), format!("{:?}", game.status()))
    });
}

#[test]
fn only_one_of_a_thing_is_singular() {
    let random = (0..120_usize, proptest::sample::select(&["chest", "device"]));
    check("count", [(3, "chest"), (1, "chest"), (0, "device")], random, |case, (number, noun)| {
        case.show(format!("count for {number} and {noun:?}"));
        let expected = match number {
            1 => format!("1 {noun}"),
            _ => format!("{number} {noun}s"),
        };
        same(format!("{expected:?}"), format!("{:?}", chapter::count(number, noun)))
    });
}
