//! Finding room for a fleet: tight ones, hopeless ones, and fairness.

use std::collections::{HashMap, HashSet};

use gridquest::coordinates::{Point, Size};
use gridquest::submarines::{Board, Cell, Dies, Layer, Lie, Piece, Settings, SetupError};

use crate::seeded::rng;

fn hide(settings: &Settings, seed: u64) -> Result<Board, SetupError> {
    Board::random(settings, &mut rng(seed))
}

fn fleet(width: usize, height: usize, [submarines, destroyers, jets]: [usize; 3]) -> Settings {
    Settings::new(width, height).submarines(submarines).destroyers(destroyers).jets(jets)
}

/// The piece that certainly has no room.
fn left_out(settings: &Settings) -> String {
    match hide(settings, 1) {
        Err(SetupError::NoRoom { piece, .. }) => piece,
        other => panic!("{:?}", other.map(|_| "it fits")),
    }
}

#[test]
fn a_tight_fleet_is_placed_for_every_seed() {
    for seed in 0..200 {
        assert_eq!(hide(&fleet(4, 4, [5, 4, 1]), seed).unwrap().pieces().count(), 10);
    }
    for seed in 0..5 {
        assert_eq!(hide(&fleet(10, 10, [33, 24, 2]), seed).unwrap().pieces().count(), 59);
        assert_eq!(hide(&fleet(30, 5, [50, 37, 2]), seed).unwrap().pieces().count(), 89);
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_refused_by_name() {
    assert_eq!(left_out(&Settings::new(3, 3)), "Destroyer");
    assert_eq!(left_out(&fleet(10, 10, [2, 26, 2])), "Destroyer");
    assert_eq!(left_out(&fleet(100, 2, [2, 2, 1])), "Jet");
    assert_eq!(left_out(&fleet(100, 100, [usize::MAX, 2, 2])), "Submarine");
    assert_eq!(left_out(&fleet(4, 4, [2, 2, 3])), "Jet");
}

#[test]
fn enough_cells_are_not_always_enough_room() {
    assert_eq!(left_out(&fleet(10, 10, [0, 25, 0])), "Destroyer");
    assert_eq!(left_out(&fleet(98, 98, [0, 2401, 0])), "Destroyer");
    assert_eq!(left_out(&fleet(3, 99, [0, 73, 0])), "Destroyer");
}

#[test]
fn the_general_needs_a_cell_too() {
    let mut full = fleet(1, 1, [0; 3]);
    for layer in Layer::ALL {
        full = full.with(Piece::new(&layer.to_string(), "#", layer, Dies::AtFirstHit).unwrap(), 1);
    }
    assert_eq!(left_out(&full), "General");
}

#[test]
fn a_side_must_be_from_1_to_100() {
    for (width, height) in [(0, 5), (5, 101), (usize::MAX, usize::MAX)] {
        let error = hide(&Settings::new(width, height), 1).unwrap_err();
        assert_eq!(error, SetupError::BadSize(Size { width, height }));
    }
}

#[test]
fn a_search_that_gives_up_does_not_claim_a_proof() {
    let error = hide(&fleet(30, 30, [0, 0, 120]), 1).unwrap_err().to_string();
    assert!(error.starts_with("gave up looking for room for the Jet"), "{error}");
}

#[test]
fn every_place_comes_up_about_equally_often() {
    let mut places: HashMap<Vec<Cell>, usize> = HashMap::new();
    let mut generals = HashSet::new();
    for seed in 0..1600 {
        let board = hide(&fleet(4, 4, [1, 1, 1]), seed).unwrap();
        generals.insert(board.general());
        for (_, cells) in board.pieces() {
            *places.entry(cells.to_vec()).or_default() += 1;
        }
    }
    // One cell of the air is under all four places of the jet.
    assert_eq!((places.len(), generals.len()), (16 + 8 + 4, 48 - 1));
    for (cells, times) in places {
        let expected = [100, 200, 400][cells[0].layer as usize];
        assert!(times.abs_diff(expected) < expected * 2 / 5, "{cells:?} came up {times} times");
    }
}

#[test]
fn every_layout_of_a_tight_fleet_comes_up() {
    let layout = |seed| {
        let board = hide(&fleet(4, 4, [5, 0, 0]), seed).unwrap();
        let mut ships: Vec<String> =
            board.pieces().map(|(_, cells)| format!("{cells:?}")).collect();
        ships.sort();
        ships
    };
    let layouts: HashSet<_> = (0..400).map(layout).collect();
    assert_eq!(layouts.len(), ways(&places(&Piece::submarine(), Size::new(4, 4)), 5, 0));
}

/// Each place of a piece on a board of at most 64 cells, with a bit for each cell.
fn places(piece: &Piece, size: Size) -> Vec<u64> {
    let mut places = Vec::new();
    for lie in [Lie::AsDrawn, Lie::Turned] {
        for corner in size.points() {
            let moved = |point: &Point| Point::new(corner.x + point.x, corner.y + point.y);
            let points: Vec<Point> = piece.shape(lie).iter().map(moved).collect();
            if points.iter().all(|&point| size.contains(point)) {
                places.push(points.iter().map(|p| 1 << (p.y * size.width + p.x)).sum());
            }
        }
    }
    places
}

/// In how many ways can so many of the places be chosen, with no cell shared?
fn ways(places: &[u64], count: usize, taken: u64) -> usize {
    if count == 0 {
        return 1;
    }
    let free = (0..places.len()).filter(|&index| places[index] & taken == 0);
    free.map(|index| ways(&places[index + 1..], count - 1, taken | places[index])).sum()
}

#[test]
fn on_small_boards_a_fleet_is_placed_just_when_trying_everything_finds_a_way() {
    let hook = Piece::new("Hook", "#.\n##", Layer::Sea, Dies::AtFirstHit).unwrap();
    for piece in [Piece::submarine(), Piece::destroyer(), Piece::jet(), hook] {
        for Point { x, y } in Size::new(6, 5).points() {
            let size = Size::new(x + 1, y + 1);
            for count in 1.. {
                let fits = ways(&places(&piece, size), count, 0) > 0;
                let settings = fleet(size.width, size.height, [0; 3]).with(piece.clone(), count);
                if !fits {
                    assert_eq!(left_out(&settings), piece.name());
                    break;
                }
                assert!(hide(&settings, 1).is_ok(), "{count} × {} on {size}", piece.name());
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn up_to_10_by_10_the_search_never_gives_up_and_the_seed_does_not_matter() {
    for piece in [Piece::submarine(), Piece::destroyer(), Piece::jet()] {
        for Point { x, y } in Size::new(10, 10).points() {
            let settings = |count| fleet(x + 1, y + 1, [0; 3]).with(piece.clone(), count);
            let too_many = (1..).find(|&count| hide(&settings(count), 0).is_err()).unwrap();
            assert_eq!(left_out(&settings(too_many)), piece.name());
            assert!((1..10).all(|seed| hide(&settings(too_many - 1), seed).is_ok()));
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_board_can_be_filled_to_the_brim() {
    assert_eq!(hide(&fleet(100, 100, [3333, 2500, 1000]), 1).unwrap().pieces().count(), 6833);
}
