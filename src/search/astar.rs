//! A* (Hart, Nilsson and Raphael, 1968) on any graph. With a heuristic of 0 it is Dijkstra's
//! algorithm.
//!
//! ```text
//!   f = g + h      12      12.25     12.5       The open list is a bucket queue, with a bucket
//!                  12.07     .       12.66      for each quarter of a move. Inside a bucket the
//!                  12.24             12.58      nodes are in no order of f.
//! ```
//!
//! So a node may be expanded a little before its turn. That does no harm, since a node whose cost
//! falls is opened again, and the search does not stop at the first path to the goal. It stops when
//! no open node has an f below that path's cost. The heuristic never overestimates, so a cheaper
//! path would have left such a node behind. The path is therefore a cheapest one.

use super::bucket_queue::BucketQueue;
use super::metric::SmallPoint;

/// A node's number, and the cell that it stands on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub index: u32,
    pub at: SmallPoint,
}

pub trait Graph {
    /// What a node remembers of the edge by which it was reached.
    type Parent: Copy + Default;

    /// No edge costs less than this.
    fn min_edge(&self) -> u64;

    /// Calls `visit` with each successor, the cost of the edge, and the successor's parent.
    fn for_each_edge(
        &self,
        from: Node,
        parent: Self::Parent,
        visit: impl FnMut(Node, u64, Self::Parent),
    );
}

/// What to do with a node that has left the open list.
pub enum Action {
    Expand,
    Prune,
    /// Expand it, but note too that a path of this cost leads from it to the goal.
    Finish(u64),
}

/// The least cost so far of each node.
///
/// Zeroed memory takes no time until it is used. So each cost is stored with its bits flipped,
/// which makes 0 stand for the greatest cost there is.
#[derive(Clone)]
pub struct Costs(Vec<u64>);

impl Costs {
    pub fn new(nodes: usize) -> Costs {
        Costs(vec![0; nodes])
    }

    /// The node's cost, if it has been reached.
    pub fn get(&self, node: usize) -> Option<u64> {
        (self.0[node] != 0).then(|| !self.0[node])
    }

    pub fn set(&mut self, node: usize, cost: u64) {
        self.0[node] = !cost;
    }
}

pub struct Astar<P> {
    pub costs: Costs,
    pub parents: Vec<P>,
    /// How many nodes the last search reached.
    pub reached: usize,
    /// The first of those nodes. If there were more, it is quicker to reset all the costs.
    touched: Vec<u32>,
    open: BucketQueue<(Node, u64)>,
}

/// The buffers mean nothing between searches, so new ones will do.
impl<P: Copy + Default> Clone for Astar<P> {
    fn clone(&self) -> Astar<P> {
        Astar::new(self.parents.len())
    }
}

impl<P: Copy + Default> Astar<P> {
    pub fn new(nodes: usize) -> Astar<P> {
        let (costs, parents) = (Costs::new(nodes), vec![P::default(); nodes]);
        let (touched, open) = (vec![0; nodes / 8 + 1], BucketQueue::default());
        Astar { costs, parents, reached: 0, touched, open }
    }

    /// Dijkstra's algorithm. `decide` meets each node once, when its cost is final, since no edge
    /// is short enough to lead from a bucket into the same one.
    pub fn dijkstra(
        &mut self,
        graph: &impl Graph<Parent = P>,
        sources: impl IntoIterator<Item = Node, IntoIter: Clone>,
        decide: impl FnMut(Node, u64, P) -> Action,
    ) -> Option<Node> {
        self.run(graph, sources.into_iter().map(|node| (node, 0, P::default())), |_| 0, decide)
    }

    /// Searches from the sources, which each start with a cost and a parent, and asks `decide`
    /// about each node. Gives the node at which the cheapest path finishes, if any does.
    #[inline(always)]
    pub fn run(
        &mut self,
        graph: &impl Graph<Parent = P>,
        sources: impl IntoIterator<Item = (Node, u64, P)> + Clone,
        heuristic: impl Fn(Node) -> u64 + Copy,
        mut decide: impl FnMut(Node, u64, P) -> Action,
    ) -> Option<Node> {
        let shift = graph.min_edge().ilog2() - 2;
        let totals = sources.clone().into_iter().map(|(node, cost, _)| cost + heuristic(node));
        self.reset(totals.min()? >> shift);
        for (node, cost, parent) in sources {
            self.relax(node, cost, parent, heuristic, shift);
        }
        let (mut best, mut last) = (u64::MAX, None);
        while self.open.advance().is_some_and(|bucket| bucket << shift < best) {
            while let Some((node, cost)) = self.open.pop() {
                let is_stale = self.costs.0[node.index as usize] != !cost;
                if is_stale || last.is_some() && cost + heuristic(node) >= best {
                    continue;
                }
                let parent = self.parents[node.index as usize];
                match decide(node, cost, parent) {
                    Action::Prune => continue,
                    Action::Finish(rest) if cost + rest < best => {
                        debug_assert!(heuristic(node) <= rest, "the heuristic overestimates");
                        (best, last) = (cost + rest, Some(node));
                    }
                    _ => {}
                }
                graph.for_each_edge(
                    node,
                    parent,
                    #[inline(always)]
                    |next, edge, parent| self.relax(next, cost + edge, parent, heuristic, shift),
                );
            }
        }
        last
    }

    /// Opens a node, if this is its least cost so far.
    #[inline(always)]
    fn relax(
        &mut self,
        node: Node,
        cost: u64,
        parent: P,
        heuristic: impl Fn(Node) -> u64,
        shift: u32,
    ) {
        let stored = &mut self.costs.0[node.index as usize];
        if cost < !*stored {
            if let Some(spare) = self.touched.get_mut(self.reached) {
                *spare = node.index;
            }
            self.reached += usize::from(*stored == 0);
            *stored = !cost;
            self.parents[node.index as usize] = parent;
            self.open.push((cost + heuristic(node)) >> shift, (node, cost));
        }
    }

    fn reset(&mut self, priority: u64) {
        match self.touched.get(..std::mem::take(&mut self.reached)) {
            Some(touched) => touched.iter().for_each(|&node| self.costs.0[node as usize] = 0),
            None => self.costs.0.fill(0),
        }
        self.open.reset(priority);
    }
}
