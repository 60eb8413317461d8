//! Checks for chapter 7.

#[allow(dead_code)]
#[path = "../../../../examples/chapter7.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
    pub mod scenes;
}

use chapter::{Hunt, Reading, Rules};
use proptest::collection::vec;
use support::{boards::*, check::*, scenes::*};

#[test]
fn a_device_hears_the_nearest_chest_up_to_nine_away() {
    let lists = [vec![at(2, 0)], vec![at(0, 0)], vec![at(9, 0)], vec![at(10, 0)], vec![]];
    let examples = lists.map(|chests| (Rules::Round, at(0, 0), chests));
    let random = (rule_sets(), points(16, 8), vec(points(16, 8), 0..4));
    check("listen", examples, random, |case, (rules, device, chests)| {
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

#[test]
fn a_find_raises_the_chest_and_every_device_listens_again() {
    let examples = [
        Scene::new(Rules::Round, &[at(2, 0)], &[at(0, 0)]),
        Scene::new(Rules::Round, &[at(1, 0), at(3, 0)], &[at(0, 0), at(1, 0)]),
    ];
    check("drop_device", examples, scenes(), |case, scene| {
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
