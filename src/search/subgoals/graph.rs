//! The graph of corners, and the ways onto it from any cell.
//!
//! ```text
//!           A # # #      A ragged wall has a corner at every step. Each can be reached directly
//!         B # # # #      from S, but a taut path that arrives there cannot go on to any other
//!   S   C # # # # #      corner. Such an edge is a *dead end*. It can only be the last edge of
//!     D # # # # # #      a path, or turned round, the first.
//! ```
//!
//! Most edges are dead ends, and the graph leaves them out. A query finds again the few that it
//! could need, when it connects its start and its goal. Without diagonal moves, all edges stay.

use super::corners::Corners;
use super::heading::{self, ALL, Headings};
use crate::search::Moves;
use crate::search::astar::{Graph, Node};
use crate::search::metric::{Metric, SmallPoint};
use crate::search::padded_grid::PaddedGrid;

/// A move is at least 4, since A* has a bucket for each quarter of one.
pub const STRAIGHT_METRIC: Metric = Metric { straight: 4, diagonal: 8 };

/// Small numbers, so that a distance fits in 32 bits. No fraction with a smaller denominator is as
/// near to √2. So two paths compare as their true lengths do, unless one has 33,461 diagonal moves
/// more than the other.
const DIAGONAL_METRIC: Metric = Metric { straight: 33_461, diagonal: 47_321 };

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    heading: Headings,
    /// The headings on which a taut path can go on from there.
    onward: Headings,
}

#[derive(Clone, Copy)]
struct Corner {
    walls: Headings,
    /// The headings of its edges, and those of the dead ends that end here, turned round.
    edges: Headings,
    dead_ends: Headings,
}

/// A path from a cell to a corner.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub corner: Node,
    pub cost: u32,
    /// The corner that it passes on the way, or else the cell itself.
    pub via: SmallPoint,
    onward: Headings,
    /// At first, whether a taut path can go on from it along an edge.
    pub is_needed: bool,
}

impl Entrance {
    pub fn new(corner: Node, cost: u32, via: SmallPoint) -> Entrance {
        Entrance { corner, cost, via, onward: ALL, is_needed: true }
    }

    pub fn arrival(&self) -> Arrival {
        Arrival { onward: self.onward, ..Arrival::default() }
    }
}

/// A query's start and goal.
pub type Ends = [SmallPoint; 2];

pub struct SubgoalGraph {
    pub corners: Corners,
    pub metric: Metric,
    details: Vec<Corner>,
    /// Compressed sparse row form: each corner's edges laid end to end, and where they start.
    edges: Vec<Edge>,
    starts: Vec<u32>,
}

impl SubgoalGraph {
    /// Builds the graph, unless it has more corners than this, or seven times as many edges.
    pub fn new(grid: &PaddedGrid, moves: Moves, max_corners: usize) -> Option<SubgoalGraph> {
        let corners = Corners::new(grid, moves, max_corners)?;
        let cells = corners.points.iter().map(|&at| corners.cell(at));
        let mut details: Vec<Corner> =
            cells.clone().map(|cell| survey(grid, &corners, cell)).collect();

        let max_edges = 7 * max_corners;
        let (mut edges, mut starts) = (Vec::with_capacity(max_edges), vec![0]);
        let mut own = Vec::new();
        for (from, cell) in cells.enumerate() {
            let Corner { edges: headings, dead_ends, .. } = details[from];
            corners.for_each_in_reach(cell, headings & !dead_ends, |to, arrival| {
                let (heading, far) = (heading::single(arrival), details[to.index as usize]);
                if heading::reversed(far.dead_ends) & heading == 0 {
                    let onward = heading::onward(far.walls, arrival);
                    own.push(Edge { to: to.index, heading, onward });
                }
            });
            if edges.len() + own.len() > max_edges {
                return None;
            }
            details[from].edges = own.iter().fold(0, |all, edge| all | edge.heading);
            edges.append(&mut own);
            starts.push(edges.len() as u32);
        }
        edges.shrink_to_fit();
        let metric = if moves == Moves::Straight { STRAIGHT_METRIC } else { DIAGONAL_METRIC };
        Some(SubgoalGraph { corners, metric, details, edges, starts })
    }

    pub fn node(&self, index: u32) -> Node {
        Node { index, at: self.corners.points[index as usize] }
    }

    /// How many corners there are.
    pub fn len(&self) -> usize {
        self.details.len()
    }

    /// About how much memory its corners and edges take, with a query's buffers.
    pub fn bytes(&self) -> usize {
        40 * self.len() + size_of_val(&self.edges[..])
    }

    /// Lists the corners in direct reach of a cell, and those that dead ends lead to from there.
    pub fn connect(&self, from: SmallPoint, entrances: &mut Vec<Entrance>) {
        entrances.clear();
        match self.corners.at(self.corners.cell(from)) {
            Some(corner) => entrances.push(Entrance::new(corner, 0, from)),
            None => self.add_entrances(from, 0, ALL, entrances),
        }
        for index in 0..entrances.len() {
            let Entrance { corner, cost, onward, .. } = entrances[index];
            let headings = onward & self.details[corner.index as usize].dead_ends;
            if headings != 0 {
                self.add_entrances(corner.at, cost, headings, entrances);
            }
        }
    }

    fn add_entrances(&self, via: SmallPoint, cost: u32, ways: Headings, list: &mut Vec<Entrance>) {
        self.corners.for_each_in_reach(self.corners.cell(via), ways, |corner, arrival| {
            let Corner { walls, edges, .. } = self.details[corner.index as usize];
            let cost = cost + self.metric.between(via, corner.at) as u32;
            let onward = heading::onward(walls, arrival);
            list.push(Entrance { corner, cost, via, onward, is_needed: onward & edges != 0 });
        });
    }
}

/// Finds which of a corner's edges are dead ends when they lead to it.
fn survey(grid: &PaddedGrid, corners: &Corners, cell: usize) -> Corner {
    if corners.moves == Moves::Straight {
        return Corner { walls: 0, edges: ALL, dead_ends: 0 };
    }
    let (walls, mut edges) = (heading::walls(grid, cell), 0);
    corners.for_each_in_reach(cell, ALL, |_, heading| edges |= heading::single(heading));
    let is_dead_end = |&arrival: &u32| heading::onward(walls, arrival) & edges == 0;
    let arrivals: Headings = (0..16).filter(is_dead_end).map(heading::single).sum();
    Corner { walls, edges, dead_ends: edges & heading::reversed(arrivals) }
}

/// The graph for a search. With `TAUT`, a path goes on only along the edges that keep it taut.
pub struct Paths<'a, const TAUT: bool>(pub &'a SubgoalGraph);

/// How a corner was reached.
#[derive(Clone, Copy)]
pub struct Arrival {
    from: u32,
    /// The headings on which a taut path can go on.
    onward: Headings,
}

impl Arrival {
    /// The corner before, unless this is a source.
    pub fn from(self) -> Option<u32> {
        (self.from != u32::MAX).then_some(self.from)
    }
}

impl Default for Arrival {
    fn default() -> Arrival {
        Arrival { from: u32::MAX, onward: ALL }
    }
}

impl<const TAUT: bool> Graph for Paths<'_, TAUT> {
    type Parent = Arrival;

    fn min_edge(&self) -> u64 {
        self.0.metric.straight
    }

    #[inline(always)]
    fn for_each_edge(
        &self,
        from: Node,
        arrival: Arrival,
        mut visit: impl FnMut(Node, u64, Arrival),
    ) {
        let (graph, index) = (self.0, from.index as usize);
        for edge in &graph.edges[graph.starts[index] as usize..graph.starts[index + 1] as usize] {
            if !TAUT || edge.heading & arrival.onward != 0 {
                let (to, onward) = (graph.node(edge.to), edge.onward);
                visit(
                    to,
                    graph.metric.between(from.at, to.at),
                    Arrival { from: from.index, onward },
                );
            }
        }
    }
}
