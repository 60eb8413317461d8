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
//! 3. A query connects its start and its goal to the graph, by their [`entrances`].
//! 4. A [`Router`] picks the corners in between: [`corner_search`] by A*, or [`hub_lookup`] from
//!    the [`hub_labels`]. With straight moves, [`room_labels`] does the last two steps in one.
//!
//! Take a shortest path. If its ends are not in direct reach, its moves can be reordered so that it
//! passes a corner, and the same goes for the two halves. So some shortest path is a chain of
//! direct steps between corners, and the router considers every such chain.

mod corner_search;
mod corners;
mod entrances;
mod graph;
mod heading;
mod hub_labels;
mod hub_lookup;
mod hub_order;
mod room_labels;

use std::sync::Arc;

use super::SearchResult;
use super::metric::SmallPoint;
use super::padded_grid::PaddedGrid;
use super::path_builder::{PathBuilder, runs};
use crate::coordinates::Point;
use crate::path::Direction;
pub use corner_search::CornerSearch;
use graph::Ends;
pub use graph::SubgoalGraph;
pub use hub_lookup::HubLookup;
pub use room_labels::RoomLabels;

pub trait Router {
    /// Adds to `route` the cells at which a shortest path between the two ends bends, if there is
    /// such a path. Says how many nodes it looked at.
    fn route(&mut self, graph: &SubgoalGraph, ends: Ends, route: &mut Vec<SmallPoint>) -> usize;
}

#[derive(Clone)]
pub struct Subgoals<R> {
    graph: Arc<SubgoalGraph>,
    router: R,
    route: Vec<SmallPoint>,
    buffer: Vec<Direction>,
}

impl<R: Router> Subgoals<R> {
    pub fn new(router: R, graph: SubgoalGraph) -> Subgoals<R> {
        Subgoals { graph: Arc::new(graph), router, route: Vec::new(), buffer: Vec::new() }
    }

    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let (corners, mut looked_at) = (&self.graph.corners, 1);
        self.route.clear();
        if !corners.is_direct(grid, start, goal) {
            let ends = [start, goal].map(SmallPoint::new);
            looked_at = self.router.route(&self.graph, ends, &mut self.route);
            if self.route.is_empty() {
                return SearchResult { moves: None, looked_at };
            }
        }
        self.route.push(SmallPoint::new(goal));
        let (mut path, mut at) = (PathBuilder::new(&mut self.buffer), start);
        for next in self.route.iter().map(|next| next.point()) {
            for (direction, count) in runs(corners.moves, at, next) {
                path.push_run(direction, count);
            }
            at = next;
        }
        SearchResult { moves: Some(path.finish()), looked_at }
    }

    /// Is this cell in the bounding box of a step of the last path, which began at `from`?
    pub fn passes_near(&self, mut from: Point, cell: Point) -> bool {
        let is_between = |n: usize, a: usize, b: usize| n.wrapping_sub(a.min(b)) <= a.abs_diff(b);
        self.route.iter().map(|to| to.point()).any(|to| {
            let from = std::mem::replace(&mut from, to);
            is_between(cell.x, from.x, to.x) & is_between(cell.y, from.y, to.y)
        })
    }
}
