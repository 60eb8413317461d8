//! Checks for chapter 10.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
    pub mod scenes;
}

use gridquest::sonar::{Chests, Settings};
use proptest::collection::vec;
use proptest::sample::select;
use support::{boards::*, scenes::*};

use super::chapter::{self, Hunt, Point, Rules, Size};
use crate::check::*;

/// A property must accept the right game, and catch the others.
fn judge(is_right: bool, accepted: bool) -> Result<(), Wrong> {
    match (is_right, accepted) {
        (true, false) => wrong("true, since nothing is wrong here", "false, a false alarm"),
        (false, true) => wrong("false, to catch the bug", "true, so the bug got past"),
        _ => Ok(()),
    }
}

/// Would the library start a game with these chests?
fn library_accepts(chests: &[Point], size: Size) -> bool {
    let chests = Chests::At(chests.iter().copied().map(cell).collect());
    Settings { size: board(size), chests, ..Settings::default() }.check().is_ok()
}

const RIGHT: &str = "the right game";
const HIDERS: &[&str] = &[
    RIGHT,
    "a game that hides a chest too few",
    "a game that hides a chest too many",
    "a game that puts two chests on one cell",
    "a game that puts a chest just past the right edge",
    "a game that puts a chest just below the bottom edge",
    "a game that hides enough chests, and then one of them again",
];

/// The hiding property accepts the right game and catches planted bugs.
pub fn check_is_well_hidden(task: Task) {
    let three = vec![at(0, 0), at(2, 0), at(1, 1)];
    let examples = HIDERS.iter().map(|&hider| (hider, three.clone(), (0, 3)));
    let examples = examples.chain(HIDERS[..2].iter().map(|&hider| (hider, vec![], (0, 0))));
    let places = (0..6_usize, 0..6_usize);
    let random = (select(HIDERS), vec(points(6, 4), 1..6), places);
    task.check(examples, random, |case, (hider, cells, (a, b))| {
        let (mut chests, size) = (distinct(&cells), holding(&cells));
        let (mut count, one) = (chests.len(), a % chests.len().max(1));
        match HIDERS.iter().position(|&name| name == hider) {
            Some(1) => count += 1,
            Some(2) => count -= 1,
            Some(3) => {
                count += 1;
                chests.insert(b % count, chests[one]);
            }
            Some(4) => chests[one].x = size.width,
            Some(5) => chests[one].y = size.height,
            Some(6) => chests.push(chests[one]),
            _ => {}
        }
        let marks: Vec<_> = chests.iter().map(|&chest| (chest, '$')).collect();
        case.show(format!(
            "is_well_hidden on {hider}:\nasked for {count} on a board of {}, it gave {}\n{}",
            board(size),
            list(&chests),
            picture(size, &marks)
        ));
        let is_right = chests.len() == count && (count == 0 || library_accepts(&chests, size));
        judge(is_right, chapter::is_well_hidden(&chests, count, size))
    });
}

/// A way to play a scene, and what to call it.
type Player = (&'static str, fn(&Scene) -> Hunt);

const PLAYERS: &[Player] = &[
    (RIGHT, Scene::hunt),
    ("a game whose devices never listen again", |scene| {
        let mut hunt = scene.hunt();
        for (before, point) in scene.moves.iter().enumerate() {
            hunt.ocean[point.y][point.x] = scene.after(before + 1).hunt().ocean[point.y][point.x];
        }
        hunt
    }),
    ("a game that leaves a found chest in the sea", |scene| {
        let mut hunt = scene.hunt();
        hunt.chests = scene.chests.clone();
        for &point in &scene.moves {
            hunt.ocean[point.y][point.x] = shown(scene.rules, point, &scene.chests).unwrap_or('$');
        }
        hunt
    }),
    ("a game that forgets to mark the newest device", |scene| {
        let (mut hunt, point) = (scene.hunt(), scene.moves[scene.moves.len() - 1]);
        hunt.ocean[point.y][point.x] = '.';
        hunt
    }),
    ("a game that mixes up the rule sets", |scene| {
        let mut hunt = scene.hunt();
        hunt.rules = match scene.rules {
            Rules::Round => Rules::Square,
            Rules::Square => Rules::Round,
        };
        hunt
    }),
];

/// The marks property accepts the right game and catches planted bugs.
pub fn check_marks_are_true(task: Task) {
    let scene = Scene::new(Rules::Round, &[at(1, 0), at(4, 2)], &[at(0, 0), at(1, 0)]);
    let examples = PLAYERS.iter().map(|&player| (player, scene.clone()));
    let examples = examples.chain([(PLAYERS[0], scene.after(0))]);
    task.check(examples, (select(PLAYERS), scenes()), |case, (player, scene)| {
        let hunt = player.1(&scene);
        // A bug does not show in every game.
        let is_right = hunt.devices.iter().all(|&point| {
            shown(hunt.rules, point, &hunt.chests) == Some(hunt.ocean[point.y][point.x])
        });
        case.show(format!(
            "marks_are_true on {}:\nthe {:?} rules, devices at {} and chests ($) at {}\n{}",
            if is_right { RIGHT } else { player.0 },
            hunt.rules,
            list(&hunt.devices),
            list(&hunt.chests),
            draw_hunt(&hunt)
        ));
        judge(is_right, chapter::marks_are_true(&hunt))
    });
}
