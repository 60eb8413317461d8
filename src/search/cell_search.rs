//! A* from cell to cell, for any costs and either kind of moves.
//!
//! ```text
//!   . . . → → G      With no walls, the best path is diagonal until it is level with the
//!   . . ↗ . . .      goal, and straight from there. Its length, the octile distance, times
//!   . ↗ . . . .      the least cost of any cell, is the heuristic. No path costs less, so
//!   S . . . . .      [`astar`](super::astar) finds a cheapest one.
//! ```

use std::sync::Arc;

use super::astar::{Action, Astar, Node};
use super::cell_graph::{CellGraph, ENTERED, LEFT, LegalMoves, MEAN, Weights};
use super::landmarks::Landmarks;
use super::metric::{MOVE, Metric};
use super::padded_grid::PaddedGrid;
use super::{Moves, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction;

/// A landmark helps twice as often with weights that are the same both ways.
fn mean_or(otherwise: Weights, grid: &PaddedGrid, moves: Moves) -> Weights {
    if moves == Moves::Straight || grid.is_uniform() { MEAN } else { otherwise }
}

#[derive(Clone)]
pub struct CellSearch {
    legal: Arc<LegalMoves>,
    pub landmarks: Option<Arc<Landmarks<16>>>,
    astar: Astar<Option<Direction>>,
}

impl CellSearch {
    pub fn new(grid: &PaddedGrid, moves: Moves) -> CellSearch {
        let legal = Arc::new(LegalMoves::new(grid, moves));
        CellSearch { legal, landmarks: None, astar: Astar::new(grid.cells()) }
    }

    /// Places landmarks in the component of `seed`, with a distance for every cell.
    pub fn with_landmarks(mut self, grid: &PaddedGrid, seed: Point) -> CellSearch {
        let weights = mean_or(LEFT, grid, self.legal.moves);
        let (graph, max_unit) =
            (CellGraph::new(grid, &self.legal, weights), grid.mean_cost() * MOVE);
        let landmarks = Landmarks::new(&graph, &mut self.astar, [graph.node(seed)], max_unit);
        CellSearch { landmarks: Some(Arc::new(landmarks)), ..self }
    }

    /// Dijkstra's algorithm, which asks `decide` about each cell and its cost. Gives the cell at
    /// which the cheapest path finishes, if any does.
    pub fn explore(
        &mut self,
        grid: &PaddedGrid,
        start: Point,
        mut decide: impl FnMut(Point, u64) -> Action,
    ) -> Option<Point> {
        let graph = CellGraph::new(grid, &self.legal, ENTERED);
        let decide = |node: Node, cost, _| decide(node.at.point(), cost);
        Some(self.astar.dijkstra(&graph, [graph.node(start)], decide)?.at.point())
    }

    /// Follows the parents back from a cell that the last search reached.
    pub fn result(&self, grid: &PaddedGrid, end: Option<Point>) -> SearchResult {
        let came_by = |cell: usize| self.astar.parents[cell];
        let moves = end.map(|end| grid.path_to(grid.index(end), came_by));
        SearchResult { moves, looked_at: self.astar.reached }
    }

    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let weights = mean_or(ENTERED, grid, self.legal.moves);
        let graph = CellGraph::new(grid, &self.legal, weights);
        let (sources, goal) = ([(graph.node(start), 0, None)], graph.node(goal));
        let metric = Metric::new(self.legal.moves).times(grid.min_cost());
        let distance = move |node: Node| metric.between(node.at, goal.at);
        let decide = |node: Node, _, _| match node.index == goal.index {
            true => Action::Finish(0),
            false => Action::Expand,
        };
        let end = match &self.landmarks {
            None => self.astar.run(&graph, sources, distance, decide),
            Some(landmarks) => {
                let bound = landmarks.bound([(goal, 0)]);
                let bound = if weights == MEAN { bound } else { bound.one_way() };
                self.astar.run(
                    &graph,
                    sources,
                    #[inline(always)]
                    |node| distance(node).max(bound.from(node)),
                    decide,
                )
            }
        };
        self.result(grid, end.map(|node| node.at.point()))
    }

    pub fn update(&mut self, grid: &PaddedGrid, cell: Point) {
        Arc::make_mut(&mut self.legal).update(grid, grid.index(cell));
    }
}
