//! Checks for chapter 13.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod fleets;
}

use gridquest::submarines::{Dies, Layer, Lie, Piece};
use proptest::collection::{hash_set, vec};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::fleets::*;

use super::chapter::{self, Kind, Point, Shape, Ship, Size};
use crate::check::*;

/// The library's reading of a drawing, or its turning of it.
fn shape(drawing: &str, lie: Lie) -> Shape {
    let piece = Piece::new("Piece", drawing, Layer::Sea, Dies::AtFirstHit).unwrap();
    piece.shape(lie).iter().copied().collect()
}

/// Drawings that touch their top and their left edge.
fn drawings() -> impl Strategy<Value = String> {
    let points = hash_set((0..4_usize, 0..4_usize).prop_map(|(x, y)| Point { x, y }), 1..7);
    points
        .prop_map(|points| outline(&shape(&outline(&points), Lie::AsDrawn)).trim().replace(' ', ""))
}

fn usual_drawings() -> [String; 3] {
    ["###", ".#.\n###\n.#.\n.#.", "#.\n##"].map(String::from)
}

/// A shape is the points that hold a hash.
pub fn check_read_shape(task: Task) {
    task.check(usual_drawings(), drawings(), |case, drawing| {
        let expected = outline(&shape(&drawing, Lie::AsDrawn));
        case.show(format!("read_shape of {drawing:?}, which looks like this\n{expected}"));
        same(expected, outline(&chapter::read_shape(&drawing)))
    });
}

/// A turn is a quarter turn clockwise.
pub fn check_turn(task: Task) {
    task.check(usual_drawings(), drawings(), |case, drawing| {
        let before = shape(&drawing, Lie::AsDrawn);
        case.show(format!("turn for this shape\n{}", outline(&before)));
        same(outline(&shape(&drawing, Lie::Turned)), outline(&chapter::turn(&before)))
    });
}

fn sizes() -> impl Strategy<Value = Size> {
    (1..6_usize, 1..6_usize).prop_map(|(width, height)| Size { width, height })
}

fn legal_places(kind: Kind, size: Size, ships: &[Ship]) -> Vec<Ship> {
    let is_free = |place: &Ship| ships.iter().all(|ship| ship.cells.is_disjoint(&place.cells));
    every_place(kind, size).into_iter().map(|(place, ..)| place).filter(is_free).collect()
}

/// A free place shares no cell with any ship.
pub fn check_free_places(task: Task) {
    use Kind::{Destroyer, Submarine};
    // Each ship is a kind, and the index of its place.
    let examples = [vec![], vec![(Submarine, 0)], vec![(Submarine, 0); 2], vec![(Destroyer, 0)]];
    let examples = examples.map(|picks| (Submarine, Size::new(4, 3), picks));
    let random = (kinds(), sizes(), vec((kinds(), 0..30_usize), 0..6));
    task.with_cases(250).check(examples, random, |case, (kind, size, picks)| {
        let mut ships = Vec::new();
        for (kind, pick) in picks {
            let places = legal_places(kind, size, &ships);
            ships.extend(places.get(pick % places.len().max(1)).cloned());
        }
        let board = layers(size, &initials(&ships));
        case.show(format!("free_places for a {kind:?} on this board\n{board}"));
        let expected = legal_places(kind, size, &ships);
        let got = chapter::free_places(kind, size, &ships);

        let drawn = |place: &Ship| {
            let marks = place.cells.iter().map(|&cell| (cell, '#'));
            layers(size, &initials(&ships).into_iter().chain(marks).collect::<Vec<_>>())
        };
        if let Some(extra) = got.iter().find(|place| !expected.contains(place)) {
            return wrong("only free places", format!("this one too, marked #{}", drawn(extra)));
        }
        if let Some(missing) = expected.iter().find(|place| !got.contains(place)) {
            return wrong(format!("the place marked #{}", drawn(missing)), "a list without it");
        }
        same(format!("{} places", expected.len()), format!("{} places", got.len()))
    });
}

/// Could every order of choices find room for all these pieces? And could any?
fn always_and_ever_fit(kinds: &[Kind], size: Size, ships: &[Ship]) -> (bool, bool) {
    let Some((&kind, rest)) = kinds.split_first() else { return (true, true) };
    let places = legal_places(kind, size, ships);
    let (mut always, mut ever) = (!places.is_empty(), false);
    for place in places {
        let (all, any) = always_and_ever_fit(rest, size, &[ships, &[place]].concat());
        (always, ever) = (always && all, ever || any);
    }
    (always, ever)
}

/// Hidden ships are whole apart and at random.
pub fn check_hide_ships(task: Task) {
    let examples = [
        (vec![Kind::Submarine], Size::new(4, 4), 1),
        (vec![Kind::Destroyer], Size::new(3, 3), 1),
        (vec![Kind::Submarine; 2], Size::new(3, 1), 1),
        (vec![Kind::Destroyer; 3], Size::new(4, 3), 1),
        ([Kind::Submarine, Kind::Destroyer].repeat(2), Size::new(4, 2), 1),
    ];
    let small = (1..5_usize, 1..5_usize).prop_map(|(width, height)| Size { width, height });
    let random = (vec(kinds(), 0..3), small, 0..100_u64);
    task.check(examples, random, |case, (kinds, size, seed)| {
        let board = layers(size, &[]);
        case.show(format!("hide_ships for {kinds:?} on this board, with seed {seed}\n{board}"));
        let hide =
            |seed| chapter::hide_ships(&kinds, size, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (always, ever) = always_and_ever_fit(&kinds, size, &[]);
        let Some(ships) = hide(seed) else {
            return if always { wrong("Some, since there is room", "None") } else { Ok(()) };
        };

        let got: Vec<Kind> = ships.iter().map(|ship| ship.kind).collect();
        let drawn = format!("{got:?}{}", layers(size, &initials(&ships)));
        if !ever {
            return wrong("None, since there is no room", drawn);
        }
        let is_legal = |n: usize| legal_places(got[n], size, &ships[..n]).contains(&ships[n]);
        if got != kinds || !(0..ships.len()).all(is_legal) {
            return wrong(format!("{kinds:?}, with no cell shared"), drawn);
        }
        let has_choice = kinds.first().is_some_and(|&kind| every_place(kind, size).len() > 1);
        if has_choice && (100..140).all(|seed| hide(seed).as_ref() == Some(&ships)) {
            return wrong("other places for other seeds", format!("always {drawn}"));
        }
        Ok(())
    });
}
