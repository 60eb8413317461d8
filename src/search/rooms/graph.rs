//! All that is known of a map before any query: the room of each cell, and the graph of junctions.
//!
//! ```text
//!   J - c - c - c - K      becomes      J ------> K    an edge each way: a shortcut, which
//!                                       J <------ K    takes one step however long it is
//! ```

use super::chains::{Chains, Corridor, Segment};
use super::decomposition::room_numbers;
use super::geometry::Shortcut;
use crate::coordinates::Size;
use crate::grid::Grid;

/// A corridor, as seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Edge {
    pub shortcut: Shortcut,
    /// The junction at the far end, counting junctions from 0.
    pub junction: u32,
    /// Twice the corridor's number, plus 1 if this edge runs backwards.
    pub id: u32,
}

pub struct Graph {
    pub chains: Chains,
    pub rooms: Grid<u32>,
    /// Compressed sparse row form: each junction's edges laid end to end, and where they start.
    edges: Vec<Edge>,
    starts: Vec<u32>,
    /// The label of each junction's connected component.
    pub components: Vec<u32>,
}

impl Graph {
    pub fn new(size: Size, chains: Chains) -> Graph {
        let rooms = room_numbers(size, &chains.rects);
        let origin = |edge_id: u32| corridor(&chains, edge_id).ends[0] - chains.first_junction;
        let mut edge_ids: Vec<u32> = (0..2 * chains.corridors.len() as u32).collect();
        edge_ids.sort_by_cached_key(|&edge_id| origin(edge_id));
        let mut starts = vec![0; chains.rects.len() - chains.first_junction as usize + 1];
        edge_ids.iter().for_each(|&edge_id| starts[origin(edge_id) as usize + 1] += 1);
        (1..starts.len()).for_each(|junction| starts[junction] += starts[junction - 1]);
        let edges = edge_ids.into_iter().map(|edge_id| edge(&chains, edge_id)).collect();

        let mut graph = Graph { chains, rooms, edges, starts, components: Vec::new() };
        graph.components = graph.label_components();
        graph
    }

    pub fn edges(&self, junction: u32) -> &[Edge] {
        let junction = junction as usize;
        &self.edges[self.starts[junction] as usize..self.starts[junction + 1] as usize]
    }

    /// Labels each junction with the first junction that can reach it.
    fn label_components(&self) -> Vec<u32> {
        let mut components = vec![u32::MAX; self.starts.len() - 1];
        let mut stack = Vec::new();
        for first in 0..components.len() as u32 {
            stack.push(first);
            while let Some(junction) = stack.pop() {
                if components[junction as usize] == u32::MAX {
                    components[junction as usize] = first;
                    stack.extend(self.edges(junction).iter().map(|edge| edge.junction));
                }
            }
        }
        components
    }
}

/// An edge's corridor, turned so that it runs from `ends[0]` to `ends[1]`.
pub fn corridor(chains: &Chains, edge_id: u32) -> Corridor {
    let Corridor { ends: [a, b], rooms } = chains.corridors[edge_id as usize / 2];
    match edge_id % 2 {
        0 => Corridor { ends: [a, b], rooms },
        _ => Corridor { ends: [b, a], rooms: rooms.map(Segment::reversed) },
    }
}

fn edge(chains: &Chains, edge_id: u32) -> Edge {
    let Corridor { ends: [from, to], rooms } = corridor(chains, edge_id);
    let mut shortcut = Shortcut::new(chains.rects[from as usize]);
    for segment in rooms.into_iter().chain([Segment::single(to)]) {
        chains.for_each_room(segment, |&room| shortcut = shortcut.then(room));
    }
    Edge { shortcut, junction: to - chains.first_junction, id: edge_id }
}
