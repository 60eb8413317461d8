//! Checks for chapter 14.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod fleets;
    pub mod shots;
}

use std::cell::OnceCell;

use gridquest::submarines::{self, Lie};
use proptest::collection::vec;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::{fleets::*, shots::*};

use super::chapter;
use super::chapter::Layer::{Air, Deep, Sea};
use super::chapter::{BOARD, Board, Cell, FLEET, Kind, LAYERS, Point, Ship, Signal, Size};
use crate::check::*;

/// A destroyer needs every cell hit and the others one.
pub fn check_is_destroyed(task: Task) {
    let row = |xs: &[usize]| xs.iter().map(|&x| at(x, 0, Sea)).collect::<Vec<_>>();
    let examples = [
        (Kind::Submarine, vec![]),
        (Kind::Submarine, vec![at(1, 0, Deep)]),
        (Kind::Jet, vec![at(1, 0, Air)]),
        (Kind::Jet, vec![at(0, 0, Air)]),
        (Kind::Destroyer, row(&[0, 1, 2])),
        (Kind::Destroyer, row(&[0, 1, 2, 3])),
        (Kind::Destroyer, row(&[0, 1, 2, 3, 4])),
        (Kind::Destroyer, row(&[1, 2, 3, 4])),
        (Kind::Destroyer, [row(&[0, 2, 3]), vec![at(1, 0, Deep)]].concat()),
    ];
    task.check(examples, (kinds(), vec(cells(4), 0..30)), |case, (kind, fired)| {
        let (ship, size, corner) =
            (ship(kind, Lie::AsDrawn, Point::new(0, 0)), Size::new(5, 5), Point::new(0, 0));
        let mark = |cell: &Cell| (*cell, if ship.cells.contains(cell) { '*' } else { 'o' });
        let marks = [initials(std::slice::from_ref(&ship)), fired.iter().map(mark).collect()];
        let picture = layers(size, &marks.concat());
        case.show(format!(
            "is_destroyed for this {kind:?} (* is a shot on it, o beside it)\n{picture}"
        ));

        // With one ship on the board, its death is the End.
        let pieces = [(piece(kind), Lie::AsDrawn, corner)];
        let mut board =
            submarines::Board::arranged(size, library_cell(at(4, 4, Air)), &pieces).unwrap();
        let expected =
            fired.iter().any(|&cell| board.fire(library_cell(cell)) == Ok(submarines::Signal::End));
        same(expected, chapter::is_destroyed(&ship, &fired.into_iter().collect()))
    });
}

/// A shot after the end off the board or repeated is refused.
pub fn check_check_shot(task: Task) {
    let after = |signal| vec![(at(1, 1, Sea), signal)];
    let misses = LAYERS.map(|layer| (at(2, 2, layer), Signal::Miss));
    let examples = [
        (at(7, 7, Air), vec![]),
        (at(8, 0, Air), vec![]),
        (at(0, 8, Air), vec![]),
        (at(1, 1, Sea), after(Signal::Miss)),
        (at(1, 1, Sea), after(Signal::Hit)),
        (at(1, 1, Air), after(Signal::Kill)),
        (at(0, 0, Air), after(Signal::End)),
        (at(0, 0, Air), [misses.to_vec(), after(Signal::End)].concat()),
    ];
    let targets = prop_oneof![cells(3), cells(10)];
    let random = (targets, histories(3, &LAYERS, &[Signal::Miss, Signal::Hit, Signal::Kill]));
    task.check(examples, random, |case, (cell, shots)| {
        let (picture, shot_list) = (layers(BOARD, &marks(&shots)), shot_list(&shots));
        case.show(format!(
            "check_shot for {}, after these shots:{shot_list}\n{picture}",
            library_cell(cell)
        ));

        let ending = shots.iter().find(|shot| shot.1 == Signal::End);
        let general = ending.map_or(at(7, 7, Deep), |shot| shot.0);
        let mut board = submarines::Board::arranged(BOARD, library_cell(general), &[]).unwrap();
        for &(old, _) in &shots {
            board.fire(library_cell(old)).unwrap();
        }
        match (board.chart().check(library_cell(cell)), chapter::check_shot(cell, &shots)) {
            (Ok(()), Err(message)) => wrong("Ok(())", format!("Err({message:?})")),
            (Err(reason), Ok(())) => wrong(format!("an Err, since {reason}"), "Ok(())"),
            _ => Ok(()),
        }
    });
}

/// The same board as the library's type, and the cells of its ships with the General's last.
fn copy_of(board: &Board) -> (submarines::Board, Vec<Cell>) {
    let mut revealed = board.reveal().into_iter().map(|(cell, _)| cell);
    let (mut pieces, mut targets) = (Vec::new(), Vec::new());
    for kind in FLEET {
        let area = piece(kind).shape(Lie::AsDrawn).len();
        let hidden = Ship { kind, cells: revealed.by_ref().take(area).collect() };
        let left = hidden.cells.iter().map(|cell| cell.point.x).min().unwrap();
        let corner = Point::new(left, in_order(&hidden)[0].point.y);
        let as_drawn = ship(kind, Lie::AsDrawn, corner) == hidden;
        pieces.push((piece(kind), if as_drawn { Lie::AsDrawn } else { Lie::Turned }, corner));
        targets.extend(in_order(&hidden));
    }
    let general = revealed.next().unwrap();
    targets.push(general);
    (submarines::Board::arranged(BOARD, library_cell(general), &pieces).unwrap(), targets)
}

/// Every shot gets the signal that the library gives.
pub fn check_signal_for(task: Task) {
    // A shot is an index: the 26 cells of the ships, the General's, and then some open water.
    let first = [vec![30], vec![0, 1], vec![6, 7, 8, 9], vec![26], vec![6, 26]];
    // The whole fleet goes down. The last ship is a jet, a submarine, or either destroyer.
    let whole = [0, 3, 10, 14].map(|start| (start..26).chain(0..start).collect());
    let examples = first.into_iter().chain(whole).map(|picks| (1, picks));
    // The indices lie close together, so that a ship is often hit again.
    let picks = (0..32_usize, vec(0..9_usize, 0..16));
    let picks = picks.prop_map(|(start, picks)| picks.iter().map(|pick| start + pick).collect());
    let boards = [const { OnceCell::new() }; 4];
    let random = (0..boards.len(), picks);
    task.with_cases(100).check(examples, random, |case, (seed, picks): (_, Vec<usize>)| {
        case.show(format!("Board::new with seed {seed}"));
        let new = || Board::new(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
        let mut board = boards[seed].get_or_init(new).clone();
        let (mut library, mut targets) = copy_of(&board);
        targets.extend((0..15).map(|n| at(n % 8, n / 2, LAYERS[n % 3])));
        for cell in picks.into_iter().map(|pick| targets[pick]) {
            let Ok(expected) = library.fire(library_cell(cell)) else { continue };
            let marks = [board.reveal(), marks(board.shots()), vec![(cell, '@')]].concat();
            case.show(format!(
                "signal_for {}, marked @, after these shots:{}\n{}",
                library_cell(cell),
                shot_list(board.shots()),
                layers(BOARD, &marks)
            ));
            let got =
                board.fire(cell).map_or_else(|why| format!("refused: {why}"), |s| format!("{s:?}"));
            same(format!("{expected:?}"), got)?;
        }
        Ok(())
    });
}
