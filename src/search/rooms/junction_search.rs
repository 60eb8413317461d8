//! A* from junction to junction, as a label-setting search with dominance pruning.
//!
//! ```text
//!          J ------- K          The start and the goal may lie in corridors. So the search
//!         /           \         sets out from both ends of the start's corridor, and is
//!        S             G        done when it has come in by either end of the goal's.
//!         \           /
//!          L --- M - N
//! ```
//!
//! A junction is a whole room, so it matters where a path comes in, and one junction can have
//! several *labels*: a cell, with the cost of reaching it. A label is *dominated*, and dropped, if
//! walking over from a closed label costs no more. That loses no shortest path. The heuristic never
//! overestimates, and labels leave the open list in order of f = g + h, so the first whole path to
//! leave it is a shortest one.

use super::chains::Segment;
use super::graph::{self, Graph};
use crate::search::bucket_queue::BucketQueue;
use crate::search::metric::SmallPoint;

/// No label, or no junction.
const NONE: u32 = u32::MAX;

/// A cell of a room that is no dead end.
#[derive(Clone, Copy)]
pub struct Endpoint {
    pub room: u32,
    pub at: SmallPoint,
}

/// The walk from an endpoint to a junction at one end of its corridor.
#[derive(Clone, Copy)]
struct Exit {
    segment: Segment,
    junction: u32,
    at: SmallPoint,
    cost: u32,
}

/// One path into a junction. With no junction, it is a whole path to the goal.
#[derive(Clone, Copy)]
struct Label {
    junction: u32,
    at: SmallPoint,
    cost: u32,
    /// The label before this one on the path.
    parent: u32,
    /// The id of the edge that led here. In a path's first and last label, it is the exit's index.
    via: u32,
    /// The label of the same junction that was closed before this one.
    previous: u32,
}

#[derive(Clone, Default)]
pub struct JunctionSearch {
    labels: Vec<Label>,
    /// For each junction, the label closed last.
    last_closed: Vec<u32>,
    /// The junction of each closed label.
    closed: Vec<u32>,
    /// The indices of labels. Two paths to the goal differ by an even number of moves, so the
    /// priority is half of f.
    open: BucketQueue<u32>,
}

impl JunctionSearch {
    /// Adds the segments of a shortest path to `route`, if there is one.
    pub fn run(
        &mut self,
        graph: &Graph,
        [start, goal]: [Endpoint; 2],
        heuristic: impl Fn(SmallPoint) -> u32,
        route: &mut Vec<Segment>,
    ) -> Option<()> {
        let (start_exits, goal_exits) = (exits(graph, start), exits(graph, goal));
        let component = |exit: Exit| graph.components[exit.junction as usize];
        if component(start_exits[0]) != component(goal_exits[0]) {
            return None;
        }
        self.last_closed.resize(graph.components.len(), NONE);
        self.open.reset(u64::from(heuristic(start.at) / 2));
        for (via, Exit { junction, at, cost, .. }) in (0..).zip(start_exits) {
            let label = Label { junction, at, cost, parent: NONE, via, previous: NONE };
            self.push(label, heuristic(at));
        }
        let direct = Segment { from: start.room, to: goal.room };
        if start_exits[0].segment.to == goal_exits[0].segment.to {
            let (at, cost) = walk(graph, start.at, [direct]);
            let cost = cost + at.distance(goal.at);
            self.push(Label { junction: NONE, at, cost, parent: NONE, via: 0, previous: NONE }, 0);
        }

        let last = loop {
            let Some(index) = self.open.pop() else {
                self.open.advance()?;
                continue;
            };
            let label = self.labels[index as usize];
            if label.junction == NONE {
                break label;
            }
            if self.is_dominated(label.junction, label.at, label.cost) {
                continue;
            }
            let last_closed = &mut self.last_closed[label.junction as usize];
            self.labels[index as usize].previous = std::mem::replace(last_closed, index);
            self.closed.push(label.junction);

            let (parent, previous) = (index, NONE);
            for edge in graph.edges(label.junction) {
                let (at, length) = edge.shortcut.walk(label.at);
                let (junction, cost, via) = (edge.junction, label.cost + length, edge.id);
                if !self.is_dominated(junction, at, cost) {
                    self.push(Label { junction, at, cost, parent, via, previous }, heuristic(at));
                }
            }
            for (via, exit) in (0..).zip(&goal_exits) {
                if exit.junction == label.junction {
                    let cost = label.cost + label.at.distance(exit.at) + exit.cost;
                    self.push(Label { junction: NONE, cost, parent, via, ..label }, 0);
                }
            }
        };
        let Some(mut label) = self.labels.get(last.parent as usize) else {
            route.push(direct);
            return Some(());
        };
        // Follow the parents back, and then turn that part of the route round.
        let before = route.len();
        route.push(goal_exits[last.via as usize].segment.reversed());
        loop {
            route.push(Segment::single(graph.chains.first_junction + label.junction));
            let Some(parent) = self.labels.get(label.parent as usize) else { break };
            route.extend(graph::corridor(&graph.chains, label.via).rooms);
            label = parent;
        }
        route.push(start_exits[label.via as usize].segment);
        route[before..].reverse();
        Some(())
    }

    /// Gets ready for the next search, and says how many labels this one closed.
    pub fn finish(&mut self) -> usize {
        let count = self.closed.len();
        self.closed.drain(..).for_each(|junction| self.last_closed[junction as usize] = NONE);
        self.labels.clear();
        count
    }

    #[inline(always)]
    fn push(&mut self, label: Label, heuristic: u32) {
        self.open.push(u64::from((label.cost + heuristic) / 2), self.labels.len() as u32);
        self.labels.push(label);
    }

    /// Can a closed label of this junction walk over to the cell at no more cost?
    fn is_dominated(&self, junction: u32, at: SmallPoint, cost: u32) -> bool {
        let mut index = self.last_closed[junction as usize];
        while let Some(other) = self.labels.get(index as usize) {
            if other.cost + other.at.distance(at) <= cost {
                return true;
            }
            index = other.previous;
        }
        false
    }
}

/// The two exits of an endpoint's corridor. From a junction, both are to stay put.
fn exits(graph: &Graph, endpoint: Endpoint) -> [Exit; 2] {
    let chains = &graph.chains;
    let (stops, ends) = match chains.chain_of.get(endpoint.room as usize) {
        None => ([endpoint.room; 2], [endpoint.room; 2]),
        Some(&chain) => {
            let corridor = chains.corridors[chain as usize];
            let rooms = corridor.rooms.expect("the endpoint is in one of them");
            ([rooms.from, rooms.to], corridor.ends)
        }
    };
    let exit = |side: usize| {
        let segment = Segment { from: endpoint.room, to: stops[side] };
        let (at, cost) = walk(graph, endpoint.at, [segment, Segment::single(ends[side])]);
        Exit { segment, junction: ends[side] - chains.first_junction, at, cost }
    };
    [exit(0), exit(1)]
}

/// Where a walk through these segments ends, and how many moves it takes.
pub fn walk(
    graph: &Graph,
    mut at: SmallPoint,
    segments: impl IntoIterator<Item = Segment>,
) -> (SmallPoint, u32) {
    let mut cost = 0;
    for segment in segments {
        graph.chains.for_each_room(segment, |room| {
            let next = room.nearest(at);
            cost += at.distance(next);
            at = next;
        });
    }
    (at, cost)
}
