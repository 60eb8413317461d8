//! Which search serves which map. The choice rests on what the ground is like, and nothing else.
//!
//! | ground | `fast` | `prepared` | `fast` with diagonals |
//! |---|---|---|---|
//! | open, but dotted with pillars | tiles | tiles and islands | jumps |
//! | broken into very many rooms or loops | tiles | rooms and landmarks | jumps |
//! | any other | rooms | rooms and landmarks | jumps, unless too narrow for a diagonal |

use std::sync::Arc;

use super::astar::Astar;
use super::bfs::Bfs;
use super::diagonal::{Diagonal, Steps};
use super::flat::Flat;
use super::islands::Islands;
use super::jumps::Jumps;
use super::rooms::{Cut, Rooms};
use super::tiles::Tiles;
use super::{Algorithm, Engine, Moves};
use crate::grid::Grid;

pub fn choose(
    open: &Grid<bool>,
    ground: &Arc<Flat>,
    algorithm: Algorithm,
    moves: Moves,
) -> Box<dyn Engine> {
    let cells = ground.cells();
    match (algorithm, moves) {
        (Algorithm::Bfs, _) => Box::new(Bfs::new(ground)),
        (Algorithm::Astar, Moves::Straight) => Box::new(Astar::new(ground)),
        (Algorithm::Astar, Moves::Diagonal) => Box::new(Diagonal::new(ground, Steps)),
        (Algorithm::Fast, Moves::Diagonal) if has_room_for_diagonals(open) => {
            Box::new(Diagonal::new(ground, Jumps::new(ground)))
        }
        (Algorithm::Fast, _) => {
            match Cut::new(open, |cut| is_dotted(cut, cells) || is_broken(cut, cells)) {
                Some(cut) => Box::new(Rooms::new(ground, cut)),
                None => Box::new(Tiles::new(open)),
            }
        }
        (Algorithm::Prepared, _) => match Cut::new(open, |cut| is_dotted(cut, cells)) {
            Some(cut) => Box::new(Rooms::new(ground, cut).with_landmarks(ground)),
            None => Box::new(Islands::new(ground, Box::new(Tiles::new(open)))),
        },
    }
}

/// A diagonal move needs an open square of four cells, and a narrow maze has none.
fn has_room_for_diagonals(open: &Grid<bool>) -> bool {
    open.rows().zip(open.rows().skip(1)).any(|(upper, lower)| {
        upper.windows(2).zip(lower.windows(2)).any(|(a, b)| a[0] & a[1] & b[0] & b[1])
    })
}

/// Many loops, and one for every three rooms: the walls are small, and easy to slip past.
fn is_dotted(cut: &Cut, cells: usize) -> bool {
    cut.loops() > cells / 200 && cut.loops() > cut.areas.len() / 3
}

/// So many rooms or loops that their plan would take more than 16 bytes a cell.
fn is_broken(cut: &Cut, cells: usize) -> bool {
    cut.areas.len() + 10 * cut.loops() > cells * 3 / 10
}
