//! Distance maps: one search backwards from the goals, which then serves every cell.

use std::fmt;
use std::sync::Arc;

use super::Moves;
use super::astar::{Action, Astar, Costs};
use super::bfs::Wavefront;
use super::cell_graph::{CellGraph, LEFT, LegalMoves};
use super::metric::{MOVE, Metric};
use super::padded_grid::PaddedGrid;
use crate::coordinates::Point;
use crate::path::Direction;

/// For every cell, the cost of getting to the nearest goal, and the move to make. It keeps the map
/// that it was made on.
///
/// ```
/// use gridquest::search::{Algorithm, Moves, Searcher};
/// use gridquest::{coordinates::Point, grid::Grid, path::Direction};
///
/// let costs = Grid::from_rows(vec![vec![1, 3, 1, 0, 1]])?;
/// let searcher = Searcher::with_costs(&costs, Algorithm::Fast, Moves::Straight)?;
/// let distances = searcher.distances(&[Point::new(2, 0)]);
/// assert_eq!(distances.get(Point::new(0, 0)), Some(4.0));
/// assert_eq!(distances.step(Point::new(0, 0)), Some(Direction::Right));
/// assert_eq!(distances.get(Point::new(4, 0)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias("dijkstra_map", "flow_field"))]
pub struct Distances {
    grid: Arc<PaddedGrid>,
    moves: Moves,
    costs: Costs,
}

impl Distances {
    pub(super) fn new(grid: &Arc<PaddedGrid>, moves: Moves, goals: &[Point]) -> Distances {
        let goals = goals.iter().copied().filter(|&goal| grid.is_passable(goal));
        let costs = if moves == Moves::Straight && grid.is_uniform() {
            let sources: Vec<usize> = goals.map(|goal| grid.index(goal)).collect();
            let (mut costs, edge) = (Costs::new(grid.cells()), grid.min_cost() * MOVE);
            let record = |cell, depth| costs.set(cell, depth as u64 * edge);
            Wavefront::new(grid).expand(grid, &sources, None, record);
            costs
        } else {
            let legal = LegalMoves::new(grid, moves);
            let graph = CellGraph::new(grid, &legal, LEFT);
            let mut astar = Astar::new(grid.cells());
            astar.dijkstra(&graph, goals.map(|goal| graph.node(goal)), |_, _, _| Action::Expand);
            astar.costs
        };
        Distances { grid: Arc::clone(grid), moves, costs }
    }

    /// The cost of a cheapest path from this cell to a goal, or `None` if there is no path.
    pub fn get(&self, cell: Point) -> Option<f64> {
        Some(self.cost(cell)? as f64 / MOVE as f64)
    }

    /// The first move of such a path. A goal has none, and nor has a cell with no path.
    pub fn step(&self, cell: Point) -> Option<Direction> {
        let (grid, metric) = (&self.grid, Metric::new(self.moves));
        let (cost, cell) = (self.cost(cell)?, grid.index(cell));
        self.moves.directions().iter().copied().find(|&direction| {
            let next = grid.step(cell, direction);
            let edge = u64::from(grid.costs[next]) * metric.of(direction);
            grid.can_move(cell, direction) && self.costs.get(next).map(|c| c + edge) == Some(cost)
        })
    }

    fn cost(&self, cell: Point) -> Option<u64> {
        self.grid.is_passable(cell).then(|| self.costs.get(self.grid.index(cell)))?
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Distances").field("size", &self.grid.size).finish_non_exhaustive()
    }
}
