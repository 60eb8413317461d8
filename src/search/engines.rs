//! Which search serves which map. The choice rests on what the map is like, and nothing else.
//!
//! | map | `fast` | `prepared` | `fast` with diagonals |
//! |---|---|---|---|
//! | open, with scattered walls | tiles | tiles and components | jump points |
//! | very many rooms or cycles | tiles | rooms and landmarks | jump points |
//! | any other | rooms | rooms and landmarks | jump points, unless no diagonal move fits |

use super::bfs::Bfs;
use super::cell_search::CellSearch;
use super::components::Components;
use super::hadlock::Hadlock;
use super::padded_grid::PaddedGrid;
use super::rooms::{Decomposition, Rooms};
use super::tiles::Tiles;
use super::{Algorithm, Engine, Moves};

pub fn choose(
    grid: &PaddedGrid,
    algorithm: Algorithm,
    moves: Moves,
) -> (Box<dyn Engine>, Option<Components>) {
    let cells = grid.cells();
    let is_plain = moves == Moves::Straight && grid.is_uniform();
    let components = (algorithm == Algorithm::Prepared).then(|| Components::new(grid));
    let engine: Box<dyn Engine> = match (algorithm, components.as_ref().and_then(|c| c.largest)) {
        (Algorithm::Bfs, _) if is_plain => Box::new(Bfs::new(grid)),
        (Algorithm::Astar, _) if is_plain => Box::new(Hadlock::new(grid)),
        _ if is_plain => {
            let too_fine = |rooms: &Decomposition| {
                has_scattered_walls(rooms, cells) || is_fragmented(rooms, cells)
            };
            match Decomposition::new(grid, too_fine) {
                Some(rooms) => Box::new(Rooms::new(grid, rooms)),
                None => Box::new(Tiles::new(grid)),
            }
        }
        (_, Some(seed)) => Box::new(CellSearch::new(grid, moves).with_landmarks(grid, seed)),
        _ => Box::new(CellSearch::new(grid, moves)),
    };
    (engine, components)
}

/// The quickest engine that needs only one pass over the map, and can follow changes to it.
pub fn unprepared(grid: &PaddedGrid, moves: Moves) -> Box<dyn Engine> {
    match moves {
        Moves::Straight if grid.is_uniform() => Box::new(Tiles::new(grid)),
        _ => Box::new(CellSearch::new(grid, moves)),
    }
}

/// About how many nodes a search can look at in the time that `choose` takes.
pub fn set_up_work(grid: &PaddedGrid, algorithm: Algorithm) -> usize {
    if algorithm == Algorithm::Prepared { grid.cells() * 32 } else { grid.cells() / 2 }
}

/// Many cycles, and one for every three rooms: the walls are small, and easy to walk round.
fn has_scattered_walls(rooms: &Decomposition, cells: usize) -> bool {
    rooms.cycles() > cells / 200 && rooms.cycles() > rooms.rects.len() / 3
}

/// So many rooms or cycles that their graph would take more than 16 bytes a cell.
fn is_fragmented(rooms: &Decomposition, cells: usize) -> bool {
    rooms.rects.len() + 10 * rooms.cycles() > cells * 3 / 10
}
