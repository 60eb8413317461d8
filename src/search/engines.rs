//! Which search serves which map. The choice rests on what the ground is like, and on nothing else.

use std::sync::Arc;

use super::astar::Astar;
use super::bfs::Bfs;
use super::diagonal::{Diagonal, Steps};
use super::flat::Flat;
use super::jumps::Jumps;
use super::rooms::{Cut, Rooms};
use super::{Algorithm, Engine, Moves};
use crate::grid::Grid;

pub fn choose(
    open: &Grid<bool>,
    ground: &Arc<Flat>,
    algorithm: Algorithm,
    moves: Moves,
) -> Box<dyn Engine> {
    match (algorithm, moves) {
        (Algorithm::Bfs, _) => Box::new(Bfs::new(ground)),
        (Algorithm::Astar, Moves::Straight) => Box::new(Astar::new(ground)),
        (Algorithm::Astar, Moves::Diagonal) => Box::new(Diagonal::new(ground, Steps)),
        (Algorithm::Fast, Moves::Diagonal) if has_room_for_diagonals(open) => {
            Box::new(Diagonal::new(ground, Jumps::new(ground)))
        }
        (Algorithm::Fast, _) => match Cut::new(open, |cut| is_scattered(cut, ground)) {
            Some(cut) => Box::new(Rooms::new(ground, cut)),
            None => Box::new(Astar::new(ground)),
        },
        (Algorithm::Prepared, _) => match Cut::new(open, |_| false) {
            Some(cut) => Box::new(Rooms::new(ground, cut).with_landmarks(ground)),
            None => Box::new(Astar::new(ground)),
        },
    }
}

/// A diagonal move needs an open square of four cells, and a narrow maze has none.
fn has_room_for_diagonals(open: &Grid<bool>) -> bool {
    open.rows().zip(open.rows().skip(1)).any(|(upper, lower)| {
        upper.windows(2).zip(lower.windows(2)).any(|(a, b)| a[0] & a[1] & b[0] & b[1])
    })
}

/// Are the rooms so small, or the loops so many, that cutting the map up saves nothing?
fn is_scattered(cut: &Cut, ground: &Flat) -> bool {
    let (rooms, cells) = (cut.areas.len(), ground.cells.len());
    let loops = cut.doors.len().saturating_sub(rooms);
    rooms > cells * 3 / 10 || loops > cells / 50
}
