//! Which search serves which map. The choice rests on what the map is like, and nothing else.
//!
//! | map | `fast` | `prepared` | `fast` with diagonals |
//! |---|---|---|---|
//! | open, with scattered walls | tiles | tiles and components | jump points |
//! | very many rooms or cycles | tiles | rooms and landmarks | jump points |
//! | any other | rooms | rooms and landmarks | jump points, unless no diagonal move fits |

use std::sync::Arc;

use super::astar::Astar;
use super::bfs::Bfs;
use super::components::Components;
use super::diagonal::{DiagonalAstar, Neighbours};
use super::jump_points::JumpPoints;
use super::padded_grid::PaddedGrid;
use super::rooms::{Decomposition, Rooms};
use super::tiles::Tiles;
use super::{Algorithm, Engine, Moves};
use crate::grid::Grid;

pub fn choose(
    passable: &Grid<bool>,
    grid: &Arc<PaddedGrid>,
    algorithm: Algorithm,
    moves: Moves,
) -> Box<dyn Engine> {
    let cells = grid.cells();
    match (algorithm, moves) {
        (Algorithm::Bfs, _) => Box::new(Bfs::new(grid)),
        (Algorithm::Astar, Moves::Straight) => Box::new(Astar::new(grid)),
        (Algorithm::Astar, Moves::Diagonal) => Box::new(DiagonalAstar::new(grid, Neighbours)),
        (Algorithm::Fast, Moves::Diagonal) if allows_diagonals(passable) => {
            Box::new(DiagonalAstar::new(grid, JumpPoints::new(grid)))
        }
        (Algorithm::Fast, _) => {
            let too_fine = |rooms: &Decomposition| {
                has_scattered_walls(rooms, cells) || is_fragmented(rooms, cells)
            };
            match Decomposition::new(passable, too_fine) {
                Some(rooms) => Box::new(Rooms::new(grid, rooms)),
                None => Box::new(Tiles::new(passable)),
            }
        }
        (Algorithm::Prepared, _) => {
            match Decomposition::new(passable, |rooms| has_scattered_walls(rooms, cells)) {
                Some(rooms) => Box::new(Rooms::new(grid, rooms).with_landmarks(grid)),
                None => Box::new(Components::new(grid, Box::new(Tiles::new(passable)))),
            }
        }
    }
}

/// A diagonal move needs a square of four passable cells, and a narrow maze has none.
fn allows_diagonals(passable: &Grid<bool>) -> bool {
    passable.rows().zip(passable.rows().skip(1)).any(|(upper, lower)| {
        upper.windows(2).zip(lower.windows(2)).any(|(a, b)| a[0] & a[1] & b[0] & b[1])
    })
}

/// Many cycles, and one for every three rooms: the walls are small, and easy to walk round.
fn has_scattered_walls(rooms: &Decomposition, cells: usize) -> bool {
    rooms.cycles() > cells / 200 && rooms.cycles() > rooms.rects.len() / 3
}

/// So many rooms or cycles that their graph would take more than 16 bytes a cell.
fn is_fragmented(rooms: &Decomposition, cells: usize) -> bool {
    rooms.rects.len() + 10 * rooms.cycles() > cells * 3 / 10
}
