//! Hub labels (Cohen, Halperin, Kaplan and Zwick, 2002): shortest paths by looking them up.
//!
//! ```text
//!   S ---- H ---- K ---- G      label of S:  H 4  K 8  L 3      The least sum is 4 + 8, by H,
//!    \           /              label of G:  H 8       M 2      and no search is needed.
//!     L ------- M
//! ```
//!
//! Each node has a *label*: some nodes, called its *hubs*, and its distance from each. For any two
//! nodes that are connected, some shortest path between them passes a hub that is in both labels.
//!
//! The labels are made by pruned labelling (Akiba, Iwata and Yoshida, 2013). Each node in turn runs
//! Dijkstra's algorithm, and becomes a hub of all that it reaches. But the search goes no further
//! at a node whose distance the labels can already give. Of all the nodes on the shortest paths
//! from S to G, the first to have its turn is pruned on none of them, and so it gets into both
//! labels.

use super::graph::{Arrival, Paths, SubgoalGraph};
use super::hub_order::{Branch, Samples};
use crate::search::astar::{Action, Astar, Node};

/// Longer labels than this, on average, take too long to make.
const MAX_MEAN_LABEL: usize = 200;

/// What the buffers of the searches and the samples take, with each label's own overhead.
const BYTES_PER_NODE: usize = 160;
const BYTES_PER_ENTRY: usize = size_of::<Entry>() + size_of::<Branch>();

#[derive(Clone, Copy)]
pub struct Entry {
    pub distance: u32,
    pub hub: u16,
    /// Where the node is in the hub's tree.
    pub place: u16,
}

pub struct Labels {
    /// For each node, its entries in the order of their hubs. A hub's number is its turn.
    entries: Vec<Vec<Entry>>,
    /// For each hub, the tree of its shortest paths.
    pub trees: Vec<Box<[Branch]>>,
}

impl Labels {
    /// Labels the graph, unless that takes more than so many bytes or too long, or a number does
    /// not fit.
    pub fn new(graph: &SubgoalGraph, max_bytes: usize) -> Option<Labels> {
        let for_entries = max_bytes.checked_sub(BYTES_PER_NODE * graph.len() + graph.bytes())?;
        let mut room = (for_entries / BYTES_PER_ENTRY).min(MAX_MEAN_LABEL * graph.len());
        let nodes = u16::try_from(graph.len()).ok()?;
        let entries = vec![Vec::new(); graph.len()];
        let mut labels = Labels { entries, trees: Vec::with_capacity(graph.len()) };
        let (to_hubs, places) = (vec![u32::MAX; graph.len()], vec![0; graph.len()]);
        let mut search = PrunedSearch { graph, astar: Astar::new(graph.len()), to_hubs, places };
        let mut candidates: Vec<u16> = (0..nodes).collect();
        while !candidates.is_empty() {
            // Multiplying by a large odd number shuffles them, so the samples are from all over.
            let turn = labels.trees.len() as u16;
            candidates.sort_by_key(|node| node.wrapping_add(turn).wrapping_mul(40_503));
            let trees = candidates.iter().map(|&root| search.tree(&labels, root));
            for root in Samples::new(graph.len(), trees).take_hubs(&mut candidates) {
                let (hub, tree) = (labels.trees.len() as u16, search.tree(&labels, root));
                room = room.checked_sub(tree.len())?;
                debug_assert!(tree.first().is_some_and(|first| first.node == root));
                for (place, branch) in (0..nodes).zip(&tree) {
                    let distance = search.astar.costs.get(branch.node.into())?.try_into().ok()?;
                    let label = &mut labels.entries[usize::from(branch.node)];
                    // Left to itself, a `Vec` would double, and could waste half its memory.
                    label.reserve_exact((label.len() + 1).next_multiple_of(4) - label.len());
                    label.push(Entry { distance, hub, place });
                }
                labels.trees.push(tree.into());
            }
        }
        Some(labels)
    }

    /// About how much memory they take, now that they are made.
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|label| 64 + label.len() * BYTES_PER_ENTRY).sum()
    }

    pub fn of(&self, corner: Node) -> &[Entry] {
        &self.entries[corner.index as usize]
    }
}

struct PrunedSearch<'a> {
    graph: &'a SubgoalGraph,
    astar: Astar<Arrival>,
    /// The root's label, as a distance for every hub.
    to_hubs: Vec<u32>,
    /// Each node's place in the tree.
    places: Vec<u16>,
}

impl PrunedSearch<'_> {
    /// The shortest paths from the root that have no hub yet. Parents come before their children.
    fn tree(&mut self, labels: &Labels, root: u16) -> Vec<Branch> {
        let PrunedSearch { graph, astar, to_hubs, places } = self;
        let label = &labels.entries[usize::from(root)];
        label.iter().for_each(|entry| to_hubs[usize::from(entry.hub)] = entry.distance);
        let mut tree = Vec::new();
        astar.dijkstra(&Paths::<false>(graph), [graph.node(root.into())], |node, cost, arrival| {
            let is_covered = |entry: &Entry| {
                let to_hub = to_hubs[usize::from(entry.hub)];
                u64::from(to_hub) + u64::from(entry.distance) <= cost && to_hub != u32::MAX
            };
            if labels.entries[node.index as usize].iter().rev().any(is_covered) {
                return Action::Prune;
            }
            places[node.index as usize] = tree.len() as u16;
            let parent = arrival.from().map_or(0, |parent| places[parent as usize]);
            tree.push(Branch { node: node.index as u16, parent });
            Action::Expand
        });
        label.iter().for_each(|entry| to_hubs[usize::from(entry.hub)] = u32::MAX);
        tree
    }
}
