//! A* from cell to cell: the engine for unequal costs, and for diagonal moves on scattered walls.
//!
//! ```text
//!   . . . → → G      With no walls, the best path is diagonal until it is level with the
//!   . . ↗ . . .      goal, and straight from there. Its length, the octile distance, times
//!   . ↗ . . . .      the least cost of any cell, is the heuristic. No path costs less, so
//!   S . . . . .      [`astar`](super::astar) finds a cheapest one.
//! ```

use std::sync::Arc;

use super::astar::{Action, Astar, Node};
use super::cell_graph::{CellGraph, LegalMoves};
use super::landmarks::{self, Landmarks};
use super::metric::{MOVE, Metric};
use super::padded_grid::PaddedGrid;
use super::{Engine, Moves, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction;

pub struct CellSearch {
    legal: Arc<LegalMoves>,
    landmarks: Option<Arc<Landmarks>>,
    astar: Astar<Option<Direction>>,
}

impl CellSearch {
    pub fn new(grid: &PaddedGrid, moves: Moves) -> CellSearch {
        let legal = Arc::new(LegalMoves::new(grid, moves));
        CellSearch { legal, landmarks: None, astar: Astar::new(grid.cells()) }
    }

    /// The same search, with landmarks in the component of `seed`.
    pub fn with_landmarks(mut self, grid: &PaddedGrid, seed: Point) -> CellSearch {
        let graph = CellGraph::<true>::new(grid, &self.legal);
        let options = landmarks::Options {
            count: landmarks::MAX_COUNT,
            is_symmetric: grid.is_uniform(),
            max_unit: grid.mean_cost() * MOVE,
        };
        let landmarks = Landmarks::new(&graph, &mut self.astar, graph.node(seed), options);
        CellSearch { landmarks: Some(Arc::new(landmarks)), ..self }
    }

    /// Dijkstra's search, which asks `decide` about each cell and its cost. Gives the cell at which
    /// the cheapest path finishes, if any does.
    pub fn explore(
        &mut self,
        grid: &PaddedGrid,
        start: Point,
        mut decide: impl FnMut(Point, u64) -> Action,
    ) -> Option<Point> {
        let graph = CellGraph::<false>::new(grid, &self.legal);
        let decide = |node: Node, cost, _| decide(node.at.point(), cost);
        Some(self.astar.run(&graph, &[(graph.node(start), 0)], |_| 0, decide)?.at.point())
    }

    /// Follows the parents back from a cell that the last search reached.
    pub fn result(&self, grid: &PaddedGrid, end: Option<Point>) -> SearchResult {
        let moves = end.map(|end| {
            let offsets = Direction::ALL.map(|direction| grid.step(0, direction));
            let (mut cell, mut moves) = (grid.index(end), Vec::with_capacity(256));
            while let Some(direction) = self.astar.parents[cell] {
                moves.push(direction);
                cell = cell.wrapping_sub(offsets[direction as usize]);
            }
            moves.reverse();
            moves
        });
        SearchResult { moves, looked_at: self.astar.reached }
    }
}

impl Engine for CellSearch {
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let graph = CellGraph::<false>::new(grid, &self.legal);
        let (sources, goal) = ([(graph.node(start), 0)], graph.node(goal));
        let Metric { straight, diagonal } = Metric::new(self.legal.moves);
        let least = grid.min_cost();
        let metric = Metric { straight: least * straight, diagonal: least * diagonal };
        let distance = |node: Node| metric.between(node.at, goal.at);
        let decide = |node: Node, _, _| match node.index == goal.index {
            true => Action::Finish(0),
            false => Action::Expand,
        };
        let end = match &self.landmarks {
            None => self.astar.run(&graph, &sources, distance, decide),
            Some(landmarks) => {
                let bound = landmarks.heuristic(&[(goal, 0)]);
                self.astar.run(&graph, &sources, |node| distance(node).max(bound(node)), decide)
            }
        };
        self.result(grid, end.map(|node| node.at.point()))
    }

    fn update(&mut self, grid: &PaddedGrid, cell: Point) -> bool {
        Arc::make_mut(&mut self.legal).update(grid, grid.index(cell));
        self.landmarks = None;
        true
    }

    fn name(&self) -> &'static str {
        if self.landmarks.is_some() { "cells with landmarks" } else { "cells" }
    }

    fn clone_box(&self, grid: &PaddedGrid) -> Box<dyn Engine> {
        let (legal, landmarks) = (Arc::clone(&self.legal), self.landmarks.clone());
        Box::new(CellSearch { legal, landmarks, astar: Astar::new(grid.cells()) })
    }
}
