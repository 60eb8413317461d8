//! The answers to the teasers of chapter 13. Its page includes them from here.

use rand::SeedableRng;

use super::chapter::*;

fn all_turns(shape: Shape) -> Vec<Shape> {
    let mut turns = Vec::new();
    let mut next = shape;
    while !turns.contains(&next) {
        let after = turn(&next);
        turns.push(next);
        next = after;
    }
    turns
}

#[test]
fn a_jet_has_four_turns_a_bar_two_and_a_square_one() {
    let turns = |drawing| all_turns(read_shape(drawing)).len();
    assert_eq!([".#.\n###\n.#.\n.#.", "###", "##\n##"].map(turns), [4, 2, 1]);
}

fn hide_patiently(kinds: &[Kind], size: Size, rng: &mut GameRng) -> Option<Vec<Ship>> {
    for _ in 0..100 {
        let ships = hide_ships(kinds, size, rng);
        if ships.is_some() {
            return ships;
        }
    }
    None
}

#[test]
fn starting_again_places_a_fleet_that_one_try_often_does_not() {
    let (five, size, mut rng) = ([Kind::Submarine; 5], Size::new(4, 4), GameRng::seed_from_u64(1));
    assert!((0..20).any(|_| hide_ships(&five, size, &mut rng).is_none()));
    assert!((0..20).all(|_| hide_patiently(&five, size, &mut rng).is_some()));
}

#[test]
fn a_submarine_has_96_places_and_only_two_cover_a_corner() {
    let all = places(Kind::Submarine, BOARD);
    let over = |x, y| {
        let cell = Cell { point: Point { x, y }, layer: Layer::Deep };
        all.iter().filter(|place| place.cells.contains(&cell)).count()
    };
    assert_eq!((all.len(), over(0, 0), over(3, 3)), (96, 2, 6));
}
