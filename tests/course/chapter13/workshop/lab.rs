//! Checks for chapter 13.

#[allow(dead_code)]
#[path = "../../../../examples/chapter13.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod fleets;
}

use chapter::{GameRng, Kind, Point, Shape, Ship, Size};
use gridquest::submarines::{Dies, Layer, Lie, Piece};
use proptest::collection::{hash_set, vec};
use proptest::prelude::*;
use rand::SeedableRng;
use support::{check::*, fleets::*};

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

#[test]
fn a_shape_is_the_points_that_hold_a_hash() {
    check("read_shape", usual_drawings(), drawings(), |case, drawing| {
        let expected = outline(&shape(&drawing, Lie::AsDrawn));
        case.show(format!("read_shape of {drawing:?}, which looks like this\n{expected}"));
        same(expected, outline(&chapter::read_shape(&drawing)))
    });
}

#[test]
fn a_turn_is_a_quarter_turn_clockwise() {
    check("turn", usual_drawings(), drawings(), |case, drawing| {
        let before = shape(&drawing, Lie::AsDrawn);
        case.show(format!("turn for this shape\n{}", outline(&before)));
        same(outline(&shape(&drawing, Lie::Turned)), outline(&chapter::turn(&before)))
    });
}

fn sizes() -> impl Strategy<Value = Size> {
    (1..7_usize, 1..7_usize).prop_map(|(width, height)| Size { width, height })
}

fn legal_places(kind: Kind, size: Size, ships: &[Ship]) -> Vec<Ship> {
    let is_free = |place: &Ship| ships.iter().all(|ship| ship.cells.is_disjoint(&place.cells));
    every_place(kind, size).into_iter().map(|(place, ..)| place).filter(is_free).collect()
}

#[test]
fn a_free_place_shares_no_cell_with_any_ship() {
    let examples = [vec![], vec![0], vec![0, 1]];
    let examples = examples.map(|picks| (Kind::Submarine, Size::new(3, 3), picks));
    let random = (kinds(), sizes(), vec(0..40_usize, 0..4));
    check("free_places", examples, random, |case, (kind, size, picks)| {
        let mut ships = Vec::new();
        for pick in picks {
            ships.extend(legal_places(kind, size, &ships).get(pick).cloned());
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

#[test]
fn hidden_ships_are_whole_apart_and_at_random() {
    let examples = [
        (vec![Kind::Submarine], Size::new(4, 4), 1),
        (vec![Kind::Destroyer], Size::new(3, 3), 1),
        (vec![Kind::Submarine; 2], Size::new(3, 1), 1),
        (vec![Kind::Destroyer; 3], Size::new(4, 3), 1),
    ];
    let small = (1..5_usize, 1..5_usize).prop_map(|(width, height)| Size { width, height });
    let random = (vec(kinds(), 0..3), small, 0..100_u64);
    check("hide_ships", examples, random, |case, (kinds, size, seed)| {
        let board = layers(size, &[]);
        case.show(format!("hide_ships for {kinds:?} on this board, with seed {seed}\n{board}"));
        let hide = |seed| chapter::hide_ships(&kinds, size, &mut GameRng::seed_from_u64(seed));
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
