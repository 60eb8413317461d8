//! Which search serves which map. The choice rests on what the map is like, and nothing else.
//!
//! | map and moves | `astar` | `fast` | `prepared` |
//! |---|---|---|---|
//! | equal costs, straight | Hadlock | rooms, or else tiles | room labels |
//! | equal costs, diagonal | cells | subgoals, or else cells | hub labels |
//! | unequal costs, straight | Hadlock | Hadlock | cells with landmarks |
//! | unequal costs, diagonal | cells | cells | cells with landmarks |
//!
//! "Or else" is for maps with so many small walls that a graph of them would not pay. Where labels
//! would be too large, `prepared` uses landmarks. It keeps those only if they beat `fast` on a few
//! sample queries.

use std::sync::Arc;

use super::bfs::Bfs;
use super::cell_search::{self, CellSearch};
use super::components::Components;
use super::hadlock::Hadlock;
use super::padded_grid::{PaddedGrid, WALL};
use super::rooms::{Decomposition, Rooms};
use super::subgoals::{CornerSearch, EntranceTable, HubLookup, RoomLabels, SubgoalGraph, Subgoals};
use super::tiles::Tiles;
use super::{Algorithm, Engine, Moves};
use crate::coordinates::Point;

/// What labels may take of the 64 bytes a cell that `prepared` has. The map's own arrays take the
/// rest.
const LABEL_BYTES: usize = 57;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Wavefront,
    Hadlock,
    Tiles,
    Cells,
    CellsWithLandmarks,
    Rooms,
    RoomsWithLandmarks,
    Subgoals,
    HubLabels,
    RoomLabels,
}

impl Kind {
    /// Can it follow changes? A map with no room for a diagonal move gets an engine that makes
    /// none, and a change may make room.
    pub fn follows_changes(self, moves: Moves) -> bool {
        let is_straight = matches!(self, Kind::Wavefront | Kind::Hadlock | Kind::Tiles);
        self == Kind::Cells || is_straight && moves == Moves::Straight
    }

    /// Of those that follow changes, does it count moves and not costs?
    pub fn needs_equal_costs(self) -> bool {
        matches!(self, Kind::Wavefront | Kind::Tiles)
    }

    /// Roughly how long it takes to look at a node, where Hadlock's algorithm takes 1. Choosing by
    /// this, and not by a clock, gives the same engine and the same paths on every run.
    pub fn node_cost(self) -> usize {
        match self {
            Kind::Wavefront | Kind::Hadlock | Kind::HubLabels | Kind::RoomLabels => 1,
            Kind::Cells => 3,
            Kind::CellsWithLandmarks | Kind::Tiles | Kind::Rooms => 5,
            Kind::RoomsWithLandmarks | Kind::Subgoals => 10,
        }
    }
}

/// An engine, and for some the components that let a query with no path skip it.
pub type Choice = (Box<dyn Engine>, Option<Arc<Components>>);

pub fn choose(grid: &PaddedGrid, algorithm: Algorithm, moves: Moves) -> Choice {
    let has_diagonals = moves == Moves::Diagonal && allows_diagonals(grid);
    let moves = if has_diagonals { Moves::Diagonal } else { Moves::Straight };
    match (algorithm, moves) {
        (Algorithm::Bfs, _) if grid.is_uniform() => (Box::new(Bfs::new(grid)), None),
        (Algorithm::Bfs | Algorithm::Astar, Moves::Straight) => {
            (Box::new(Hadlock::new(grid)), None)
        }
        (Algorithm::Bfs | Algorithm::Astar, _) => (Box::new(CellSearch::new(grid, moves)), None),
        (Algorithm::Fast, _) => (fast(grid, moves), None),
        (Algorithm::Prepared, _) => prepared(grid, moves),
    }
}

/// About how much work `choose` is, in the units of [`Kind::node_cost`].
pub fn set_up_work(grid: &PaddedGrid, algorithm: Algorithm, moves: Moves) -> usize {
    match (algorithm, moves) {
        (Algorithm::Prepared, _) => grid.cells() * 64,
        (_, Moves::Diagonal) => grid.cells() * 2,
        (_, Moves::Straight) => grid.cells() / 4,
    }
}

/// The quickest engine that needs only one pass over the map, and can follow changes to it.
pub fn unprepared(grid: &PaddedGrid, moves: Moves) -> Box<dyn Engine> {
    match moves {
        Moves::Straight if grid.is_uniform() => Box::new(Tiles::new(grid)),
        Moves::Straight => Box::new(Hadlock::new(grid)),
        Moves::Diagonal => Box::new(CellSearch::new(grid, moves)),
    }
}

/// The limits here keep each graph, with its search, within 16 bytes a cell.
fn fast(grid: &PaddedGrid, moves: Moves) -> Box<dyn Engine> {
    let cells = grid.cells();
    let too_fine = |rooms: &Decomposition| {
        has_scattered_walls(rooms, cells)
            || rooms.rects.len() + 10 * rooms.cycles() > cells * 3 / 10
    };
    if !grid.is_uniform() {
        unprepared(grid, moves)
    } else if moves == Moves::Straight
        && let Some(rooms) = Decomposition::new(grid, too_fine)
    {
        Box::new(Rooms::new(grid, rooms, None))
    } else if moves == Moves::Diagonal
        && let Some(graph) = SubgoalGraph::new(grid, moves, cells / 16)
    {
        let router = CornerSearch::<4>::new(&graph);
        Box::new(Subgoals::new(graph, router, None))
    } else {
        unprepared(grid, moves)
    }
}

fn prepared(grid: &PaddedGrid, moves: Moves) -> Choice {
    if let Some(engine) = with_labels(grid, moves) {
        return (engine, None);
    }
    let components = Components::new(grid);
    let queries = components.sample_queries(grid);
    let work = |engine: &mut Box<dyn Engine>| -> usize {
        let nodes = queries.iter().map(|&(start, goal)| engine.find(grid, start, goal).looked_at);
        nodes.sum::<usize>() * engine.kind().node_cost()
    };
    // Two engines at once would take too much memory. So `fast`, which is the cheaper to build, is
    // dropped after its turn, and built again if it wins.
    let to_beat = work(&mut fast(grid, moves));
    let candidate = queries.first().and_then(|&(seed, _)| with_landmarks(grid, moves, seed));
    let better = candidate.and_then(|mut engine| (work(&mut engine) < to_beat).then_some(engine));
    let engine = better.unwrap_or_else(|| fast(grid, moves));
    let has_components = matches!(engine.kind(), Kind::Rooms | Kind::RoomsWithLandmarks);
    (engine, (!has_components).then(|| Arc::new(components)))
}

fn with_labels(grid: &PaddedGrid, moves: Moves) -> Option<Box<dyn Engine>> {
    let (max_corners, bytes) = (grid.cells() / 8, LABEL_BYTES * grid.size.cells());
    if !grid.is_uniform() {
        None
    } else if moves == Moves::Diagonal {
        let graph = SubgoalGraph::new(grid, moves, max_corners)?;
        let router = HubLookup::new(&graph, bytes)?;
        let table =
            EntranceTable::new(grid, &graph, bytes.saturating_sub(router.bytes() + graph.bytes()));
        Some(Box::new(Subgoals::new(graph, router, table)))
    } else {
        let rooms = Decomposition::new(grid, |rooms| rooms.rects.len() > max_corners)?;
        // With no cycle, the rooms need no search, and labels would only add to the work.
        if !rooms.has_cycle() {
            return None;
        }
        let graph = SubgoalGraph::new(grid, moves, max_corners)?;
        Some(Box::new(RoomLabels::new(grid, graph, &rooms.rects, bytes)?))
    }
}

fn with_landmarks(grid: &PaddedGrid, moves: Moves, seed: Point) -> Option<Box<dyn Engine>> {
    let cells = grid.cells();
    if grid.is_uniform() && moves == Moves::Straight {
        let too_fine = |rooms: &Decomposition| rooms.cycles() > cells / 32;
        let rooms = Decomposition::new(grid, too_fine).filter(Decomposition::has_cycle)?;
        let landmarks = cell_search::place_landmarks(grid, moves, seed);
        Some(Box::new(Rooms::new(grid, rooms, Some(landmarks))))
    } else if grid.is_uniform()
        && let Some(graph) = SubgoalGraph::new(grid, moves, cells / 3)
    {
        let router = CornerSearch::<16>::new(&graph);
        Some(Box::new(Subgoals::new(graph, router, None)))
    } else {
        let landmarks = cell_search::place_landmarks(grid, moves, seed);
        Some(Box::new(CellSearch::new(grid, moves).with_landmarks(landmarks)))
    }
}

/// A diagonal move needs a square of four passable cells, and a narrow maze has none.
fn allows_diagonals(grid: &PaddedGrid) -> bool {
    let upper = grid.shifted(0, 0).iter().zip(grid.shifted(1, 0));
    let lower = grid.shifted(0, 1).iter().zip(grid.shifted(1, 1));
    upper.zip(lower).any(|((&a, &b), (&c, &d))| a.min(b).min(c).min(d) != WALL)
}

/// Many cycles, and one for every three rooms: the walls are small, and easy to walk round.
fn has_scattered_walls(rooms: &Decomposition, cells: usize) -> bool {
    rooms.cycles() > cells / 200 && rooms.cycles() > rooms.rects.len() / 3
}
