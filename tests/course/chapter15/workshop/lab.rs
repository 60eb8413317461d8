//! Checks for chapter 15.

#[allow(dead_code)]
#[path = "../../../../examples/chapter15.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod fleets;
    pub mod shots;
}

use chapter::Layer::{Deep, Sea};
use chapter::Signal::{Hit, Kill, Miss};
use chapter::{BOARD, Board, Gambler, GameRng, Grid, Kind, LAYERS, Player, Point, Ship, Shot};
use gridquest::console::transcript;
use gridquest::submarines::{self, Dies, Lie, Piece, Settings};
use proptest::collection::vec;
use proptest::prelude::*;
use rand::SeedableRng;
use support::{check::*, fleets::*, shots::*};

#[test]
fn the_gambler_can_pick_any_untried_cell_and_no_other() {
    let examples = [vec![at(0, 0, Deep)], LAYERS.map(|layer| at(3, 4, layer)).to_vec()];
    let own = std::cell::LazyCell::new(|| Board::new(&mut GameRng::seed_from_u64(1)));
    let random = vec(cells(8), 1..3);
    check("aim", examples, random, |case, open| {
        let all = LAYERS.map(chapter::cells_of).concat();
        let tried = all.into_iter().filter(|cell| !open.contains(cell));
        let shots: Vec<Shot> = tried.map(|cell| (cell, Miss)).collect();
        let picture = layers(BOARD, &marks(&shots));
        case.show(format!("the Gambler's aim, when each o has been tried\n{picture}"));

        let mut gambler = Gambler { rng: GameRng::seed_from_u64(1) };
        let mut picks = Vec::new();
        // Only the example with a cell in each layer is worth many tries.
        let times = if open.len() == 3 { 60 } else { 1 };
        transcript(1, "", |console| {
            picks.extend((0..times).map(|_| gambler.aim(console, &own, &shots)))
        });
        for pick in &picks {
            match pick {
                None => return wrong("an untried cell", "None"),
                Some(cell) if !open.contains(cell) => {
                    return wrong("an untried cell", library_cell(*cell));
                }
                Some(_) => {}
            }
        }
        match open.iter().find(|&&cell| times > 1 && !picks.contains(&Some(cell))) {
            Some(&cell) => wrong(
                format!("{} now and then", library_cell(cell)),
                format!("never, in {times} tries"),
            ),
            None => Ok(()),
        }
    });
}

fn expected_worth(place: &Ship, shots: &[Shot]) -> usize {
    let is_on_it = |shot: &&Shot| place.cells.contains(&shot.0);
    if shots.iter().filter(is_on_it).any(|shot| shot.1 != Hit) {
        return 0;
    }
    let since_last_kill = shots.iter().rev().take_while(|shot| shot.1 != Kill);
    20_usize.pow(since_last_kill.filter(is_on_it).count() as u32)
}

fn destroyers() -> impl Strategy<Value = Ship> {
    let lie = |turned| if turned { Lie::Turned } else { Lie::AsDrawn };
    (any::<bool>(), 0..3_usize, 0..3_usize)
        .prop_map(move |(turned, x, y)| ship(Kind::Destroyer, lie(turned), Point { x, y }))
}

fn shots_at_sea() -> impl Strategy<Value = Vec<Shot>> {
    histories(4, &[Hit, Hit, Hit, Miss, Kill]).prop_map(|mut shots| {
        shots.retain(|shot| shot.0.layer == Sea);
        shots
    })
}

#[test]
fn a_miss_rules_a_place_out_and_fresh_hits_favour_it() {
    let on = |x, signal| (at(x, 0, Sea), signal);
    let examples = [
        vec![],
        vec![on(1, Miss)],
        vec![on(1, Kill)],
        vec![on(1, Hit), on(2, Hit)],
        vec![on(1, Hit), on(5, Miss)],
        vec![on(1, Hit), on(5, Kill)],
        vec![on(1, Miss), on(5, Kill)],
        vec![on(5, Kill), on(1, Hit)],
    ];
    let examples =
        examples.map(|shots| (ship(Kind::Destroyer, Lie::AsDrawn, Point::new(0, 0)), shots));
    check("worth", examples, (destroyers(), shots_at_sea()), |case, (place, shots)| {
        let picture =
            layers(BOARD, &[initials(std::slice::from_ref(&place)), marks(&shots)].concat());
        let cells = in_order(&place);
        let (from, to, shot_list) = (cells[0].point, cells[3].point, shot_list(&shots));
        case.show(format!(
            "worth of the place from {from} to {to}, after these shots:{shot_list}\n{picture}"
        ));
        same(expected_worth(&place, &shots), chapter::worth(&place, &shots))
    });
}

fn table(heat: &Grid<usize>) -> String {
    let line = |row: &[usize]| row.iter().map(|number| format!(" {number:>4}")).collect::<String>();
    heat.rows().map(|row| format!("\n{}", line(row))).collect()
}

#[test]
fn the_heat_of_a_cell_is_the_worth_of_the_places_over_it() {
    let crossing =
        [Lie::AsDrawn, Lie::Turned].map(|lie| ship(Kind::Destroyer, lie, Point::new(0, 0)));
    let examples = [vec![], vec![(at(1, 0, Sea), Hit)]].map(|shots| (crossing.to_vec(), shots));
    check("heat", examples, (vec(destroyers(), 0..4), shots_at_sea()), |case, (places, shots)| {
        let picture = layers(BOARD, &[initials(&places), marks(&shots)].concat());
        case.show(format!(
            "heat for the places marked D, after these shots:{}\n{picture}",
            shot_list(&shots)
        ));
        let expected = Grid::from_fn(BOARD, |point| {
            let over =
                places.iter().filter(|place| place.cells.contains(&at(point.x, point.y, Sea)));
            over.map(|place| expected_worth(place, &shots)).sum()
        });
        same(table(&expected), table(&chapter::heat(&places, &shots)))
    });
}

/// The board, the opponent and the pieces, as a game with these settings shows them.
fn describe(settings: &Settings) -> String {
    let board = match submarines::Board::random(settings, &mut GameRng::seed_from_u64(1)) {
        Ok(board) => board,
        Err(error) => return error.to_string(),
    };
    let text = transcript(1, "0 0 0\n", |console| settings.play(console).unwrap());
    let enemy = if text.contains("Player 2") { "a person" } else { "the computer" };
    let mut lines = format!("{}, against {enemy}, with", board.chart().size());
    for (piece, count) in board.chart().fleet() {
        let (name, layer, dies) = (piece.name(), piece.layer(), piece.dies());
        lines += &format!("\n  {count} × {name}, {layer}, {dies:?}");
        if name == "Airship" {
            lines += &outline(&piece.shape(Lie::AsDrawn).iter().copied().collect());
        }
    }
    lines
}

#[test]
fn an_airship_joins_the_librarys_game() {
    let airship = Piece::new("Airship", "###\n###", submarines::Layer::Air, Dies::WhenAllHit);
    let expected = describe(&Settings::new(8, 8).with(airship.unwrap(), 1).against_computer());
    check("with_airship", [], Just(()), |case, ()| {
        case.show("with_airship".to_string());
        let got = chapter::with_airship();
        same(&expected, got.map_or_else(|error| error.to_string(), |settings| describe(&settings)))
    });
}
