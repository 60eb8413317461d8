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
use super::cell_graph::{CellGraph, LegalMoves, Weights};
use super::landmarks::Landmarks;
use super::metric::{MOVE, Metric};
use super::padded_grid::PaddedGrid;
use super::{Engine, Kind, Moves, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction;

pub type CellLandmarks = Arc<Landmarks<16>>;

/// Landmarks in the component of `seed`, with a distance for every cell.
pub fn place_landmarks(grid: &PaddedGrid, moves: Moves, seed: Point) -> CellLandmarks {
    let legal = LegalMoves::new(grid, moves);
    let graph = CellGraph::new(grid, &legal, mean_or(Weights::Left, grid, moves));
    let (seeds, max_unit) = ([graph.node(seed)], grid.mean_cost() * MOVE);
    Arc::new(Landmarks::new(&graph, &mut Astar::new(grid.cells()), seeds, max_unit))
}

/// A landmark helps twice as often with weights that are the same both ways.
fn mean_or(otherwise: Weights, grid: &PaddedGrid, moves: Moves) -> Weights {
    if moves == Moves::Straight || grid.is_uniform() { Weights::Mean } else { otherwise }
}

pub struct CellSearch {
    legal: Arc<LegalMoves>,
    landmarks: Option<CellLandmarks>,
    astar: Astar<Option<Direction>>,
}

impl CellSearch {
    pub fn new(grid: &PaddedGrid, moves: Moves) -> CellSearch {
        let legal = Arc::new(LegalMoves::new(grid, moves));
        CellSearch { legal, landmarks: None, astar: Astar::new(grid.cells()) }
    }

    pub fn with_landmarks(self, landmarks: CellLandmarks) -> CellSearch {
        CellSearch { landmarks: Some(landmarks), ..self }
    }

    /// Dijkstra's algorithm, which asks `decide` about each cell and its cost. Gives the cell at
    /// which the cheapest path finishes, if any does.
    pub fn explore(
        &mut self,
        grid: &PaddedGrid,
        start: Point,
        mut decide: impl FnMut(Point, u64) -> Action,
    ) -> Option<Point> {
        let graph = CellGraph::new(grid, &self.legal, Weights::Entered);
        let decide = |node: Node, cost, _| decide(node.at.point(), cost);
        Some(self.astar.dijkstra(&graph, [graph.node(start)], decide)?.at.point())
    }

    /// Follows the parents back from a cell that the last search reached.
    pub fn result(&self, grid: &PaddedGrid, end: Option<Point>) -> SearchResult {
        let came_by = |cell: usize| self.astar.parents[cell];
        let moves = end.map(|end| grid.reconstruct_path(grid.index(end), came_by));
        SearchResult { moves, looked_at: self.astar.reached }
    }
}

impl Engine for CellSearch {
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let weights = mean_or(Weights::Entered, grid, self.legal.moves);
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
                let bound = if weights == Weights::Mean { bound } else { bound.one_way() };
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

    fn update(&mut self, grid: &PaddedGrid, cell: Point) {
        Arc::make_mut(&mut self.legal).update(grid, grid.index(cell));
    }

    fn kind(&self) -> Kind {
        if self.landmarks.is_some() { Kind::CellsWithLandmarks } else { Kind::Cells }
    }

    fn clone_box(&self, grid: &PaddedGrid) -> Box<dyn Engine> {
        let (legal, landmarks) = (Arc::clone(&self.legal), self.landmarks.clone());
        Box::new(CellSearch { legal, landmarks, astar: Astar::new(grid.cells()) })
    }
}
