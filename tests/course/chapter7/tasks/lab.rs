//! Checks for chapter 7.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
    pub mod scenes;
}

use proptest::collection::vec;
use support::{boards::*, scenes::*};

use super::chapter::{self, Hunt, Reading, Rules};
use crate::check::*;

/// A device hears the nearest chest up to nine away.
pub fn check_listen(task: Task) {
    let lists = [&[2][..], &[0], &[9], &[10], &[], &[1, 0], &[10, 9]];
    let in_a_row = |xs: &[usize]| xs.iter().map(|&x| at(x, 0)).collect();
    let examples = [Rules::Round, Rules::Square]
        .map(|rules| lists.map(|xs| (rules, at(0, 0), in_a_row(xs))))
        .concat();
    let random = crowded_or_not(16, 8, |width, height| {
        (rule_sets(), points(width, height), vec(points(width, height), 0..5))
    });
    task.check(examples, random, |case, (rules, device, chests)| {
        let mut marks: Vec<_> = chests.iter().map(|&chest| (chest, '$')).collect();
        marks.push((device, '@'));
        case.show(format!(
            "listen under the {rules:?} rules, with the device (@) at {} and chests ($) at {}\n{}",
            cell(device),
            list(&chests),
            picture(holding(&[&chests[..], &[device]].concat()), &marks)
        ));
        same(
            format!("{:?}", heard(rules, device, &chests)),
            format!("{:?}", chapter::listen(rules, device, &chests)),
        )
    });
}

fn outcome(reading: Reading, mut hunt: Hunt) -> String {
    hunt.chests.sort_by_key(|chest| (chest.y, chest.x));
    let (chests, devices) = (list(&hunt.chests), list(&hunt.devices));
    format!("{reading:?}, leaving chests {chests} and devices {devices}{}\n", draw_hunt(&hunt))
}

/// A find raises the chest and every device listens again.
pub fn check_drop_device(task: Task) {
    let examples = [
        Scene::new(Rules::Round, &[at(2, 0)], &[at(0, 0)]),
        Scene::new(Rules::Round, &[at(1, 0), at(3, 0)], &[at(0, 0), at(1, 0)]),
    ];
    task.check(examples, scenes(), |case, scene| {
        let (&point, earlier) = scene.moves.split_last().unwrap();
        let mut hunt = scene.after(earlier.len()).hunt();
        case.show(format!(
            "drop_device at {} under the {:?} rules, on this ocean ($ is a chest)\n{}",
            cell(point),
            scene.rules,
            draw_hunt(&hunt)
        ));
        let expected = outcome(heard(scene.rules, point, &hunt.chests), scene.hunt());
        let reading = chapter::drop_device(&mut hunt, point);
        same(expected, outcome(reading, hunt))
    });
}
