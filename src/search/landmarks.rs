//! The landmark heuristic of ALT (Goldberg and Harrelson, 2005), or differential heuristic.
//!
//! ```text
//!   . . . . . G # S .      G is 5 moves from the landmark L, and S is 11. So S and G are at
//!   . L . . . . # . .      least 6 apart: if they were closer, there would be a shorter path
//!   . . . . . . # . .      from S to L, by G. The Manhattan distance is only 2.
//!   . . . . . . . . .
//! ```
//!
//! That is the triangle inequality. Each landmark gives such a lower bound, and the largest is the
//! heuristic. It never overestimates, so A* with it still finds a cheapest path.
//!
//! A node's distances take 16 bits each, and lie side by side. So the processor fetches them at
//! once, and subtracts eight at a time (SIMD).

use std::array;

use super::astar::{Action, Astar, Graph, Node};

pub const MAX_COUNT: usize = 16;

pub struct Options {
    pub count: usize,
    /// Does every edge cost the same both ways? Then a landmark behind the start helps too.
    pub is_symmetric: bool,
    /// Distances are rounded to no coarser a unit than this, or A* would open nodes again and again.
    pub max_unit: u64,
}

/// The distances from one node to every landmark.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([i16; MAX_COUNT]);

pub struct Landmarks {
    rows: Vec<Row>,
    is_symmetric: bool,
    /// A distance is stored without this many of its lowest bits.
    shift: u32,
    /// 1 if that has rounded any distance, since a difference may then be 1 too large.
    rounding: i16,
}

impl Landmarks {
    /// Places landmarks in the component of `seed` by farthest-point selection: each is as far
    /// as can be from those before it. The graph's edges must be reversed.
    pub fn new<G: Graph>(
        graph: &G,
        astar: &mut Astar<G::Parent>,
        seed: Node,
        Options { count, is_symmetric, max_unit }: Options,
    ) -> Landmarks {
        let (mut source, mut radius) = (seed, 0);
        astar.run(graph, &[(seed, 0)], no_heuristic, |node, cost, _| {
            (source, radius) = (node, cost);
            Action::Expand
        });
        let shift = ((2 * radius) >> 14).clamp(1, max_unit).ilog2();

        let mut rows = vec![Row([0; MAX_COUNT]); graph.nodes()];
        let mut nearest = vec![i16::MAX; graph.nodes()];
        let mut all_bits = 0;
        for landmark in 0..count {
            let mut furthest = 0;
            astar.run(graph, &[(source, 0)], no_heuristic, |node, cost, _| {
                // Past the limit, differences only get smaller, so they are still lower bounds.
                let (index, distance) = (node.index as usize, saturate(cost >> shift));
                rows[index].0[landmark] = distance;
                all_bits |= cost;
                nearest[index] = nearest[index].min(distance);
                if nearest[index] > furthest {
                    (furthest, source) = (nearest[index], node);
                }
                Action::Expand
            });
        }
        let rounding = i16::from(all_bits.trailing_zeros() < shift);
        Landmarks { rows, is_symmetric, shift, rounding }
    }

    /// A function that gives a lower bound on the cost from a node to the goal. Every path to the
    /// goal goes by one of `entrances`, each of which has the cost that is left from there.
    pub fn heuristic(&self, entrances: &[(Node, u64)]) -> impl Fn(Node) -> u64 + use<'_> {
        // For each landmark, an upper bound on the goal's own distance, and a lower bound.
        let mut upper = [i16::MAX; MAX_COUNT];
        let mut lower = [i16::MAX; MAX_COUNT];
        for &(node, rest) in entrances {
            let row = &self.rows[node.index as usize].0;
            let (down, up) = (rest >> self.shift, rest.div_ceil(1 << self.shift));
            upper = array::from_fn(|i| upper[i].min(row[i].saturating_add(saturate(up))));
            lower = array::from_fn(|i| lower[i].min(row[i].saturating_add(saturate(down))));
        }
        if !self.is_symmetric {
            lower = [0; MAX_COUNT];
        }
        move |node| {
            let row = &self.rows[node.index as usize].0;
            let bounds: [i16; MAX_COUNT] =
                array::from_fn(|i| (row[i] - upper[i]).max(lower[i] - row[i]));
            let bound = bounds.into_iter().fold(self.rounding, i16::max) - self.rounding;
            (bound as u64) << self.shift
        }
    }
}

pub fn no_heuristic(_: Node) -> u64 {
    0
}

fn saturate(distance: u64) -> i16 {
    distance.min(i16::MAX as u64) as i16
}
