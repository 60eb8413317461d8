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

/// Stored distances start at 1, so this can mark the nodes of other components.
const UNREACHED: i16 = 0;

pub struct Landmarks<const COUNT: usize> {
    /// For each node, its distance from every landmark.
    rows: Vec<[i16; COUNT]>,
    /// A distance is stored without this many of its lowest bits.
    shift: u32,
    /// 1 if that has rounded any distance, since a difference may then be 1 too large.
    rounding: i16,
}

impl<const COUNT: usize> Landmarks<COUNT> {
    /// Places landmarks by farthest-point selection: each is as far as can be from those before it.
    /// They lie in the largest component that holds one of the seeds.
    ///
    /// Distances are rounded to no coarser a unit than `max_unit`, or A* would open the same nodes
    /// again and again.
    pub fn new<G: Graph>(
        graph: &G,
        astar: &mut Astar<G::Parent>,
        seeds: impl IntoIterator<Item = Node>,
        max_unit: u64,
    ) -> Self {
        let (nodes, mut furthest, mut radius, mut most_nodes) = (astar.parents.len(), None, 0, 0);
        for seed in seeds {
            let mut last = (seed, 0);
            astar.dijkstra(graph, [seed], |node, cost, _| {
                last = (node, cost);
                Action::Expand
            });
            if astar.reached > most_nodes {
                (furthest, radius, most_nodes) = (Some(last.0), last.1, astar.reached);
            }
            if 3 * most_nodes > nodes {
                break;
            }
        }
        let shift = (radius >> 13).clamp(1, max_unit).ilog2();

        let mut rows = vec![[UNREACHED; COUNT]; nodes];
        let mut all_bits = 0;
        for landmark in 0..COUNT {
            let mut greatest = 0;
            astar.dijkstra(graph, furthest, |node, cost, _| {
                // Past the limit, differences only get smaller, so they are still lower bounds.
                let row = &mut rows[node.index as usize];
                row[landmark] = saturate((cost >> shift) + 1);
                all_bits |= cost;
                let to_nearest = row[..=landmark].iter().fold(i16::MAX, |a, &b| a.min(b));
                if to_nearest > greatest {
                    (greatest, furthest) = (to_nearest, Some(node));
                }
                Action::Expand
            });
        }
        Landmarks { rows, shift, rounding: i16::from(all_bits.trailing_zeros() < shift) }
    }

    /// The bound for a goal. Every path to it goes by one of `entrances`, each of which has the
    /// cost that is left from there. Every edge must cost the same both ways.
    pub fn bound(&self, entrances: impl IntoIterator<Item = (Node, u64)>) -> Bound<'_, COUNT> {
        let (mut lower, mut upper) = ([i16::MAX; COUNT], [0; COUNT]);
        for (node, rest) in entrances {
            let (row, rest) = (self.rows[node.index as usize], saturate(rest >> self.shift));
            if row[0] != UNREACHED {
                lower = array::from_fn(|i| lower[i].min(row[i].saturating_add(rest)));
                upper = array::from_fn(|i| upper[i].max(row[i] - rest));
            }
        }
        Bound { landmarks: self, lower, upper }
    }
}

/// The goal's distance from each landmark. A path from a node whose own distance lies outside these
/// limits must make up the difference.
pub struct Bound<'a, const COUNT: usize> {
    landmarks: &'a Landmarks<COUNT>,
    lower: [i16; COUNT],
    upper: [i16; COUNT],
}

impl<const COUNT: usize> Bound<'_, COUNT> {
    /// The same bound where a path may cost less one way than the other. The landmarks must have
    /// been placed with the edges reversed, and help only if they lie beyond the goal.
    pub fn one_way(self) -> Self {
        Bound { lower: [0; COUNT], ..self }
    }

    /// No path from this node to the goal costs less.
    #[inline(always)]
    pub fn from(&self, node: Node) -> u64 {
        let Landmarks { rows, shift, rounding } = self.landmarks;
        let row = &rows[node.index as usize];
        let bounds: [i16; COUNT] =
            array::from_fn(|i| (row[i] - self.upper[i]).max(self.lower[i] - row[i]));
        let bound = bounds.into_iter().fold(*rounding, i16::max) - rounding;
        if row[0] == UNREACHED { 0 } else { (bound as u64) << shift }
    }
}

fn saturate(distance: u64) -> i16 {
    distance.min(i16::MAX as u64) as i16
}
