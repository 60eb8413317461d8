//! Checks for chapter 15.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod fleets;
    pub mod shots;
}

use gridquest::console::transcript;
use gridquest::submarines::{self, Dies, Lie, Piece, Settings};
use proptest::collection::vec;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::{fleets::*, shots::*};

use super::chapter;
use super::chapter::Layer::{Air, Deep, Sea};
use super::chapter::Signal::{Hit, Kill, Miss};
use super::chapter::{BOARD, Board, Gambler, Grid, Kind, LAYERS, Player, Point, Ship, Shot};
use crate::check::*;

/// The gambler can pick any untried cell and no other.
pub fn check_aim(task: Task) {
    let examples = [vec![at(0, 0, Deep)], LAYERS.map(|layer| at(3, 4, layer)).to_vec()];
    let own = std::cell::LazyCell::new(|| Board::new(&mut Xoshiro256PlusPlus::seed_from_u64(1)));
    let corners = [at(7, 7, Air), at(7, 0, Sea), at(0, 7, Deep)].map(|cell| vec![cell]);
    let examples = examples.into_iter().chain(corners);
    task.with_cases(40).check(examples, vec(cells(8), 1..3), |case, open| {
        let all = LAYERS.map(chapter::cells_of).concat();
        let tried = all.into_iter().filter(|cell| !open.contains(cell));
        let shots: Vec<Shot> =
            tried.zip([Miss, Miss, Hit, Miss, Kill].into_iter().cycle()).collect();
        let picture = layers(BOARD, &marks(&shots));
        case.show(format!("the Gambler's aim, when only the dots are untried\n{picture}"));

        let rng = Xoshiro256PlusPlus::seed_from_u64(1);
        #[cfg(not(format1))]
        let mut gambler = Gambler { rng };
        #[cfg(format1)]
        let mut gambler = Gambler { dice: rng };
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

/// Most of them are in the destroyers' layer.
fn shots() -> impl Strategy<Value = Vec<Shot>> {
    histories(4, &[Sea, Sea, Sea, Deep], &[Hit, Hit, Hit, Hit, Miss, Kill])
}

/// A miss rules a place out and fresh hits favour it.
pub fn check_worth(task: Task) {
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
        vec![(at(1, 0, Deep), Miss)],
        vec![on(1, Hit), (at(5, 5, Air), Kill)],
        vec![on(0, Hit), on(5, Kill), on(1, Hit), on(6, Kill), on(2, Hit)],
    ];
    let examples =
        examples.map(|shots| (ship(Kind::Destroyer, Lie::AsDrawn, Point::new(0, 0)), shots));
    task.check(examples, (destroyers(), shots()), |case, (place, shots)| {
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

/// The heat of a cell is the worth of the places over it.
pub fn check_heat(task: Task) {
    let crossing =
        [Lie::AsDrawn, Lie::Turned].map(|lie| ship(Kind::Destroyer, lie, Point::new(0, 0)));
    let examples = [vec![], vec![(at(1, 0, Sea), Hit)]].map(|shots| (crossing.to_vec(), shots));
    let in_the_corner = ship(Kind::Destroyer, Lie::AsDrawn, Point::new(4, 7));
    let examples = examples.into_iter().chain([(vec![in_the_corner], vec![])]);
    let random = (vec(destroyers(), 0..6), shots());
    task.with_cases(200).check(examples, random, |case, (places, shots)| {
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
    let board = match submarines::Board::random(settings, &mut Xoshiro256PlusPlus::seed_from_u64(1))
    {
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

/// An airship joins the librarys game.
pub fn check_with_airship(task: Task) {
    let airship = Piece::new("Airship", "###\n###", submarines::Layer::Air, Dies::WhenAllHit);
    let expected = describe(&Settings::new(8, 8).with(airship.unwrap(), 1).against_computer());
    task.with_cases(1).check([], Just(()), |case, ()| {
        case.show("with_airship".to_string());
        let got = chapter::with_airship();
        same(&expected, got.map_or_else(|error| error.to_string(), |settings| describe(&settings)))
    });
}
