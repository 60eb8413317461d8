//! Checks for challenge 13.

use std::collections::{BTreeSet, HashSet};

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// The x and y of a lamp.
type Place = (usize, usize);

/// The side of a board, a lamp on it, and some lamps that are lit.
fn boards() -> impl Strategy<Value = (usize, Place, BTreeSet<Place>)> {
    (1..7_usize).prop_flat_map(|side| {
        (Just(side), (0..side, 0..side), btree_set((0..side, 0..side), 0..=side))
    })
}

fn is_switched((x, y): Place, pressed: Place) -> bool {
    x.abs_diff(pressed.0) + y.abs_diff(pressed.1) <= 1
}

/// A board with a # wherever the closure is true.
fn picture(side: usize, is_marked: impl Fn(Place) -> bool) -> String {
    let mark = |point: Point| if is_marked((point.x, point.y)) { '#' } else { '.' };
    format!("the lamps marked #{}\n", draw_grid(&Grid::from_fn(Size::new(side, side), mark)))
}

/// Holds a set of lamps to the places for which the closure is true.
fn compare(side: usize, expected: impl Fn(Place) -> bool, got: &[Place]) -> Result<(), Wrong> {
    match got.iter().filter(|&&(x, y)| x >= side || y >= side).min() {
        Some(outside) => wrong("only lamps on the board", format!("one at {outside:?}")),
        None => same(picture(side, expected), picture(side, |place| got.contains(&place))),
    }
}

pub mod lamp {
    use super::*;

    // Wanted: a struct `Lamp` with just the fields `x` and `y`, each a `usize`.
    pub fn make((x, y): Place) -> yours::Lamp {
        yours::Lamp { x, y }
    }

    pub fn places(lamps: HashSet<yours::Lamp>) -> Vec<Place> {
        lamps.into_iter().map(|lamp| (lamp.x, lamp.y)).collect()
    }

    // Wanted: a `Lamp` that is `Copy`.
    fn twice(lamp: yours::Lamp) -> [yours::Lamp; 2] {
        [lamp, lamp]
    }

    // Wanted: a `Lamp` with the traits that an item of a `HashSet` needs.
    pub fn set(lamps: impl Iterator<Item = yours::Lamp>) -> HashSet<yours::Lamp> {
        lamps.collect()
    }

    /// A set holds each lamp once.
    pub fn check(task: Task) {
        task.check([], boards(), |case, (side, _, lit)| {
            case.show(format!("a set into which each of these lamps is put twice: {lit:?}"));
            let got = places(set(lit.iter().copied().map(make).flat_map(twice)));
            compare(side, |place| lit.contains(&place), &got)?;
            same(format!("{} lamps", lit.len()), format!("{} lamps", got.len()))
        });
    }
}

pub mod cross {
    // Wanted: the struct of task 1.
    use super::lamp::{make, places};
    use super::*;

    // Wanted: a function `cross` that takes a `Lamp` and a `usize`, and returns a `HashSet<Lamp>`.
    fn cross(lamp: Place, side: usize) -> Vec<Place> {
        places(yours::cross(make(lamp), side))
    }

    /// A cross stops at the edges.
    pub fn check(task: Task) {
        let examples = [(3, (1, 1)), (3, (0, 0)), (3, (2, 2)), (1, (0, 0))];
        let random = boards().prop_map(|(side, lamp, _)| (side, lamp));
        task.check(examples, random, |case, (side, lamp)| {
            case.show(format!("cross for the lamp at {lamp:?}, on a board with a side of {side}"));
            compare(side, |place| is_switched(place, lamp), &cross(lamp, side))
        });
    }
}

pub mod press {
    // Wanted: the struct of task 1.
    use super::lamp::{make, places, set};
    use super::*;

    // Wanted: a function `press` that takes a mutable reference to a `HashSet<Lamp>`, a `Lamp` and
    // a `usize`, and returns nothing.
    fn press(lit: &BTreeSet<Place>, lamp: Place, side: usize) -> Vec<Place> {
        let mut lit = set(lit.iter().copied().map(make));
        let () = yours::press(&mut lit, make(lamp), side);
        places(lit)
    }

    /// A press switches its cross and nothing else.
    pub fn check(task: Task) {
        let examples = [vec![], vec![(1, 1)], vec![(0, 0), (1, 0)]];
        let examples = examples.map(|lit| (3, (1, 1), BTreeSet::from_iter(lit)));
        task.check(examples, boards(), |case, (side, lamp, lit)| {
            let before = picture(side, |place| lit.contains(&place));
            case.show(format!("press at {lamp:?}, with these lit: {}", before.trim_end()));
            let expected = |place| lit.contains(&place) != is_switched(place, lamp);
            compare(side, expected, &press(&lit, lamp, side))
        });
    }
}

pub mod hints {
    use super::*;

    // Wanted: a generic function `hints` that takes a slice and returns a `HashSet` of its items.
    fn hints(presses: &[Place]) -> HashSet<Place> {
        yours::hints(presses)
    }

    /// The hints undo every press.
    pub fn check(task: Task) {
        let random = vec((0..2_usize, 0..2_usize), 0..20);
        task.check([vec![], vec![(1, 1), (0, 2), (1, 1)]], random, |case, presses| {
            case.show(format!("hints after presses at {presses:?}"));
            let times = |lamp: &&Place| presses.iter().filter(|other| other == lamp).count();
            let odd = presses.iter().filter(|lamp| times(lamp) % 2 == 1);
            let (expected, got) = (BTreeSet::from_iter(odd), BTreeSet::from_iter(hints(&presses)));
            same(format!("{expected:?}"), format!("{got:?}"))
        });
    }
}
