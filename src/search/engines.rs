//! Which search serves which map. The choice rests on what the map is like, and nothing else.
//! The table is in the [module's documentation](super#how-it-works).

use std::sync::Arc;

use super::bfs::Bfs;
use super::cell_search::CellSearch;
use super::components::Components;
use super::hadlock::Hadlock;
use super::jump_points::JumpPoints;
use super::padded_grid::PaddedGrid;
use super::rooms::{Chains, Decomposition, Rooms};
use super::subgoals::{CornerSearch, HubLookup, RoomLabels, SubgoalGraph, Subgoals};
use super::tiles::Tiles;
use super::{Algorithm, Moves, SearchResult};
use crate::coordinates::Point;

/// What labels may take of the 64 bytes a cell that `prepared` has. The map's own arrays take the
/// rest.
const LABEL_BYTES: usize = 57;

/// One search algorithm for one map. A clone shares what was prepared, and has its own buffers.
#[derive(Clone)]
pub enum Engine {
    Wavefront(Bfs),
    Hadlock(Hadlock),
    Cells(CellSearch),
    Tiles(Tiles),
    JumpPoints(JumpPoints),
    Rooms(Rooms),
    Subgoals(Subgoals<CornerSearch<4>>),
    PreparedSubgoals(Subgoals<CornerSearch<16>>),
    HubLabels(Subgoals<HubLookup>),
    RoomLabels(Subgoals<RoomLabels>),
}

impl Engine {
    /// The moves of a cheapest path between two different passable cells.
    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        match self {
            Engine::Wavefront(search) => search.find(grid, start, goal),
            Engine::Hadlock(search) => search.find(grid, start, goal),
            Engine::Cells(search) => search.find(grid, start, goal),
            Engine::Tiles(search) => search.find(start, goal),
            Engine::JumpPoints(search) => search.find(start, goal),
            Engine::Rooms(search) => search.find(grid, start, goal),
            Engine::Subgoals(search) => search.find(grid, start, goal),
            Engine::PreparedSubgoals(search) => search.find(grid, start, goal),
            Engine::HubLabels(search) => search.find(grid, start, goal),
            Engine::RoomLabels(search) => search.find(grid, start, goal),
        }
    }

    /// Follows a change to one cell, and says whether it could. If not, it is as it was.
    pub fn update(&mut self, grid: &PaddedGrid, moves: Moves, cell: Point) -> bool {
        // A map with no room for a diagonal move gets an engine that makes none.
        let (is_straight, is_uniform) = (moves == Moves::Straight, grid.is_uniform());
        match self {
            Engine::Wavefront(search) if is_uniform => search.update(grid, cell),
            Engine::Hadlock(search) if is_straight => search.update(grid, cell),
            Engine::Cells(search) if search.landmarks.is_none() => search.update(grid, cell),
            Engine::Tiles(search) if is_straight && is_uniform => search.update(grid, cell),
            Engine::JumpPoints(search) if is_uniform => search.update(cell, grid.is_passable(cell)),
            _ => return false,
        }
        true
    }

    /// Its name, and roughly how long it takes to look at a node, where Hadlock takes 1.
    /// Choosing by this, and not by a clock, gives the same engine and the same paths on every run.
    pub fn name_and_node_cost(&self) -> (&'static str, usize) {
        match self {
            Engine::Wavefront(_) => ("wavefront", 1),
            Engine::Hadlock(_) => ("Hadlock", 1),
            Engine::Cells(search) if search.landmarks.is_none() => ("cells", 3),
            Engine::Cells(_) => ("cells with landmarks", 5),
            Engine::Tiles(_) => ("tiles", 5),
            Engine::JumpPoints(_) => ("jump points", 20),
            Engine::Rooms(search) if search.landmarks.is_none() => ("rooms", 5),
            Engine::Rooms(_) => ("rooms with landmarks", 10),
            Engine::Subgoals(_) | Engine::PreparedSubgoals(_) => ("subgoals", 10),
            Engine::HubLabels(_) => ("hub labels", 1),
            Engine::RoomLabels(_) => ("room labels", 1),
        }
    }
}

/// An engine, and for some the components that let a query with no path skip it.
pub type Choice = (Engine, Option<Arc<Components>>);

pub fn choose(grid: &PaddedGrid, algorithm: Algorithm, moves: Moves) -> Choice {
    let moves = if moves == Moves::Diagonal && grid.has_square() { moves } else { Moves::Straight };
    match algorithm {
        Algorithm::Bfs | Algorithm::Astar => (unprepared(grid, algorithm, moves), None),
        Algorithm::Fast => (fast(grid, moves), None),
        Algorithm::Prepared => prepared(grid, moves),
    }
}

/// About how much work `choose` is, in the units of a node's cost.
pub fn set_up_work(grid: &PaddedGrid, algorithm: Algorithm, moves: Moves) -> usize {
    match (algorithm, moves) {
        (Algorithm::Prepared, _) => grid.cells() * 64,
        (_, Moves::Diagonal) => grid.cells() * 2,
        (_, Moves::Straight) => grid.cells() / 4,
    }
}

/// The engine that needs only one pass over the map, and can follow changes to it.
pub fn unprepared(grid: &PaddedGrid, algorithm: Algorithm, moves: Moves) -> Engine {
    let may_skip_cells = grid.is_uniform() && algorithm != Algorithm::Astar;
    match (moves, may_skip_cells) {
        (_, true) if algorithm == Algorithm::Bfs => Engine::Wavefront(Bfs::new(grid)),
        (Moves::Straight, true) => Engine::Tiles(Tiles::new(grid.size, grid.rows())),
        (Moves::Straight, false) => Engine::Hadlock(Hadlock::new(grid)),
        (_, true) => Engine::JumpPoints(JumpPoints::new(grid.size, grid.rows())),
        (_, false) => Engine::Cells(CellSearch::new(grid, moves)),
    }
}

/// The limits here keep each graph, with its search, within 16 bytes a cell.
fn fast(grid: &PaddedGrid, moves: Moves) -> Engine {
    let cells = grid.cells();
    let too_fine = |rooms: &Decomposition| {
        // Many cycles, and one for every three rooms: the walls are small, and easy to walk round.
        let (count, cycles) = (rooms.rects.len(), rooms.cycles());
        cycles > (cells / 200).max(count / 3) || count + 10 * cycles > cells * 3 / 10
    };
    match moves {
        _ if !grid.is_uniform() => unprepared(grid, Algorithm::Fast, moves),
        Moves::Straight => match Decomposition::new(grid, too_fine) {
            Some(rooms) => Engine::Rooms(Rooms::new(grid.size, Chains::new(rooms), None)),
            None => unprepared(grid, Algorithm::Fast, moves),
        },
        Moves::Diagonal => match SubgoalGraph::new(grid, moves, cells / 16) {
            Some(graph) => Engine::Subgoals(Subgoals::new(CornerSearch::new(&graph), graph)),
            // With so many corners, a jump is too short to pay.
            None => unprepared(grid, Algorithm::Astar, moves),
        },
    }
}

fn prepared(grid: &PaddedGrid, moves: Moves) -> Choice {
    if let Some(engine) = grid.is_uniform().then(|| with_labels(grid, moves)).flatten() {
        return (engine, None);
    }
    // Landmarks speed some maps up and slow others down, so they must beat `fast` on a few queries.
    let components = Components::new(grid);
    let queries = components.sample_queries(grid);
    let work = |engine: &mut Engine| -> usize {
        let nodes = queries.iter().map(|&(start, goal)| engine.find(grid, start, goal).looked_at);
        nodes.sum::<usize>() * engine.name_and_node_cost().1
    };
    // Two engines at once would take too much memory, so `fast` is dropped after its turn.
    let to_beat = work(&mut fast(grid, moves));
    let rival = queries.first().and_then(|&(seed, _)| with_landmarks(grid, moves, seed));
    let better = rival.and_then(|mut engine| (work(&mut engine) < to_beat).then_some(engine));
    (better.unwrap_or_else(|| fast(grid, moves)), Some(Arc::new(components)))
}

fn with_labels(grid: &PaddedGrid, moves: Moves) -> Option<Engine> {
    let (max_corners, bytes) = (grid.cells() / 8, LABEL_BYTES * grid.size.cells());
    if moves == Moves::Diagonal {
        let graph = SubgoalGraph::new(grid, moves, max_corners)?;
        return Some(Engine::HubLabels(Subgoals::new(HubLookup::new(grid, &graph, bytes)?, graph)));
    }
    let rooms = Chains::new(Decomposition::new(grid, |rooms| rooms.rects.len() > max_corners)?);
    if !rooms.has_cycle() {
        // The rooms then need no search, and labels would only add to the work.
        return Some(Engine::Rooms(Rooms::new(grid.size, rooms, None)));
    }
    let graph = SubgoalGraph::new(grid, moves, max_corners)?;
    let labels = RoomLabels::new(grid.size, &graph, &rooms.rects, bytes)?;
    Some(Engine::RoomLabels(Subgoals::new(labels, graph)))
}

fn with_landmarks(grid: &PaddedGrid, moves: Moves, seed: Point) -> Option<Engine> {
    let cell_search = || CellSearch::new(grid, moves).with_landmarks(grid, seed);
    if grid.is_uniform() && moves == Moves::Straight {
        let too_fine = |rooms: &Decomposition| rooms.cycles() > grid.cells() / 32;
        let rooms = Decomposition::new(grid, too_fine).map(Chains::new).filter(Chains::has_cycle);
        let (rooms, landmarks) = (rooms?, cell_search().landmarks);
        return Some(Engine::Rooms(Rooms::new(grid.size, rooms, landmarks)));
    }
    let graph = grid.is_uniform().then(|| SubgoalGraph::new(grid, moves, grid.cells() / 3));
    Some(match graph.flatten() {
        Some(graph) => Engine::PreparedSubgoals(Subgoals::new(CornerSearch::new(&graph), graph)),
        None => Engine::Cells(cell_search()),
    })
}
