//! Subgoal graphs (Uras, Koenig and Hernández, 2013): searching from corner to corner.
//!
//! ```text
//!   . . . C → → C . . .      A path has reason to bend only at the corner of a wall. So the
//!   . . ↗ . # # . ↘ . .      corners are the nodes of a small graph, and a query has only to
//!   S → . C . . C . → G      get onto that graph and off it again.
//! ```
//!
//! 1. [`corners`] finds the corners, and those that can be reached *directly* from a cell: by any
//!    order of the fewest moves, with no wall or other corner on the way.
//! 2. [`graph`] joins them up, without the edges that [`heading`] shows to be dead ends.
//! 3. A query connects its start and its goal to the graph, here or by the [`entrance_table`].
//! 4. A [`Router`] picks the corners in between: [`corner_search`] by A*, or [`hub_lookup`] from
//!    the [`hub_labels`]. With straight moves, [`room_labels`] does the last two steps in one.
//!
//! Take a shortest path. If its ends are not in direct reach, its moves can be reordered so that it
//! passes a corner, and the same goes for the two halves. So some shortest path is a chain of
//! direct steps between corners, and the router considers every such chain.

mod corner_search;
mod corners;
mod entrance_table;
mod graph;
mod heading;
mod hub_labels;
mod hub_lookup;
mod hub_order;
mod room_labels;

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::metric::SmallPoint;
use super::padded_grid::PaddedGrid;
use super::path_builder::PathBuilder;
use super::{Engine, Kind, Moves, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};
pub use corner_search::CornerSearch;
use corners::Corners;
pub use entrance_table::EntranceTable;
use graph::Entrance;
pub use graph::SubgoalGraph;
pub use hub_lookup::HubLookup;
pub use room_labels::RoomLabels;

pub trait Router: Clone + Send + Sync + 'static {
    const KIND: Kind;

    /// Adds to `route` the corners of a shortest path that goes by one of `starts` and one of
    /// `goals`, if there is one. Says how many nodes it looked at.
    fn route(
        &mut self,
        graph: &SubgoalGraph,
        ends: [&[Entrance]; 2],
        goal: SmallPoint,
        route: &mut Vec<SmallPoint>,
    ) -> usize;
}

#[derive(Clone)]
pub struct Subgoals<R> {
    graph: Arc<SubgoalGraph>,
    router: R,
    table: Option<Arc<EntranceTable>>,
    /// The entrances of the start, and those of the goal.
    entrances: [Vec<Entrance>; 2],
    /// For each corner, a bit for each of those lists that has it.
    listed: Vec<u8>,
    route: Vec<SmallPoint>,
    buffer: Vec<Direction>,
}

impl<R: Router> Subgoals<R> {
    pub fn new(graph: SubgoalGraph, router: R, table: Option<EntranceTable>) -> Subgoals<R> {
        let (listed, (entrances, route, buffer)) = (vec![0; graph.len()], Default::default());
        Subgoals {
            graph: Arc::new(graph),
            router,
            table: table.map(Arc::new),
            entrances,
            listed,
            route,
            buffer,
        }
    }

    /// Lists the entrances that a shortest path could use: those that lead on, and those that both
    /// ends have.
    fn connect(&mut self, grid: &PaddedGrid, ends: [SmallPoint; 2]) {
        let Subgoals { graph, table, entrances, listed, .. } = self;
        if let Some(table) = table {
            return table.connect(grid, graph, ends, listed, entrances);
        }
        for (side, list) in entrances.iter_mut().enumerate() {
            graph.connect(grid, ends[side], list);
            list.iter().for_each(|entrance| listed[entrance.corner.index as usize] |= 1 << side);
        }
        for entrance in entrances.iter_mut().flatten() {
            entrance.is_needed |= listed[entrance.corner.index as usize] == 0b11;
        }
        for list in entrances {
            // This is `retain`, with no branch to mispredict.
            let mut kept = 0;
            for index in 0..list.len() {
                let entrance = list[index];
                (list[kept], listed[entrance.corner.index as usize]) = (entrance, 0);
                kept += usize::from(entrance.is_needed);
            }
            list.truncate(kept);
        }
    }

    /// The cell that the cheapest entrance of this end passes on its way to a corner.
    fn via(&self, side: usize, corner: SmallPoint) -> SmallPoint {
        let to_corner = self.entrances[side].iter().filter(|entrance| entrance.corner.at == corner);
        to_corner.min_by_key(|entrance| entrance.cost).expect("the route starts at one").via
    }
}

/// Can the two runs from one cell to the other be walked? Then no path is shorter.
fn is_direct(grid: &PaddedGrid, corners: &Corners, from: SmallPoint, to: SmallPoint) -> bool {
    let [(first, count), (second, rest)] = runs(corners.moves, from, to);
    let mut cell = grid.index(from.point());
    if corners.moves == Moves::Straight {
        let turn = grid.index(SmallPoint { x: to.x, y: from.y }.point());
        return corners.is_clear(cell, first, count) && corners.is_clear(turn, second, rest);
    }
    for _ in 0..count {
        if !grid.can_move(cell, first) {
            return false;
        }
        cell = grid.step(cell, first);
    }
    corners.is_clear(cell, second, rest)
}

/// The moves from a cell to each point of the route in turn. `buffer` is scratch space.
#[inline(always)]
fn build_path(
    moves: Moves,
    mut at: SmallPoint,
    route: &[SmallPoint],
    buffer: &mut Vec<Direction>,
) -> Vec<Direction> {
    let mut path = PathBuilder::new(buffer);
    for &next in route {
        for (direction, count) in runs(moves, at, next) {
            path.push_run(direction, count);
        }
        at = next;
    }
    path.finish()
}

/// The fewest moves from one cell to another, as two runs of equal moves. The second is straight.
#[inline(always)]
fn runs(moves: Moves, from: SmallPoint, to: SmallPoint) -> [(Direction, usize); 2] {
    let (dx, dy) = (usize::from(to.x.abs_diff(from.x)), usize::from(to.y.abs_diff(from.y)));
    let (left, up) = (usize::from(to.x < from.x), usize::from(to.y < from.y));
    let (horizontal, vertical) = ([Right, Left][left], [Down, Up][up]);
    if moves == Moves::Straight {
        return [(horizontal, dx), (vertical, dy)];
    }
    let diagonal = [[DownRight, DownLeft], [UpRight, UpLeft]][up][left];
    [(diagonal, dx.min(dy)), (select_unpredictable(dx > dy, horizontal, vertical), dx.abs_diff(dy))]
}

impl<R: Router> Engine for Subgoals<R> {
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let [start, goal] = [start, goal].map(SmallPoint::new);
        self.route.clear();
        let mut looked_at = 1;
        if !is_direct(grid, &self.graph.corners, start, goal) {
            self.connect(grid, [start, goal]);
            let ends = self.entrances.each_ref().map(Vec::as_slice);
            looked_at = self.router.route(&self.graph, ends, goal, &mut self.route);
            let (Some(&first), Some(&last)) = (self.route.first(), self.route.last()) else {
                return SearchResult { moves: None, looked_at };
            };
            self.route.insert(0, self.via(0, first));
            self.route.push(self.via(1, last));
        }
        self.route.push(goal);
        let moves = build_path(Moves::Diagonal, start, &self.route, &mut self.buffer);
        SearchResult { moves: Some(moves), looked_at }
    }

    fn kind(&self) -> Kind {
        R::KIND
    }

    fn clone_box(&self, _: &PaddedGrid) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}
