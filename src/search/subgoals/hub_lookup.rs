//! A query on [hub labels](super::hub_labels): the least sum of two distances to one hub.

use std::sync::Arc;

use super::Router;
use super::entrances::{Entrances, Table};
use super::graph::{Ends, Entrance, SubgoalGraph};
use super::hub_labels::{Entry, Labels};
use crate::search::metric::SmallPoint;
use crate::search::padded_grid::PaddedGrid;

/// More than the costs from a start and from a goal to a hub add up to.
const FAR: u64 = 1 << 34;
const FIRST_BASE: u64 = 1 << 46;

/// Finds the hub at which the paths from a start and from a goal meet.
#[derive(Clone)]
pub struct Meeting {
    /// For each hub, `base` plus the least cost from the start. The low 16 bits have the place in
    /// the hub's tree that gave it.
    best: Vec<u64>,
    /// Each query lowers this by `FAR`, so that what earlier queries left needs no clearing.
    base: u64,
}

impl Meeting {
    pub fn new(hubs: usize) -> Meeting {
        Meeting { best: vec![0; hubs], base: 0 }
    }

    /// Adds the corners of a shortest path to `route`, if there is one. Each entry comes with the
    /// whole cost from its end to its hub.
    #[inline(always)]
    pub fn find(
        &mut self,
        graph: &SubgoalGraph,
        labels: &Labels,
        from_start: impl Iterator<Item = (Entry, u64)>,
        from_goal: impl Iterator<Item = (Entry, u64)>,
        route: &mut Vec<SmallPoint>,
    ) {
        if self.base == 0 {
            self.best.fill(FIRST_BASE << 16);
            self.base = FIRST_BASE;
        }
        self.base -= FAR;
        let (best, base) = (&mut self.best[..], self.base);
        from_start.for_each(|(entry, cost)| {
            let best = &mut best[usize::from(entry.hub)];
            *best = (*best).min((base + cost) << 16 | u64::from(entry.place));
        });
        let (mut least, mut to_goal) = (base + FAR, None);
        from_goal.for_each(|(entry, cost)| {
            let total = (best[usize::from(entry.hub)] >> 16) + cost;
            if total < least {
                (least, to_goal) = (total, Some(entry));
            }
        });

        let Some(Entry { hub, place, .. }) = to_goal else { return };
        let tree = &labels.trees[usize::from(hub)];
        let at = |place: u16| graph.node(tree[usize::from(place)].node.into()).at;
        let climb = |mut place: u16, route: &mut Vec<SmallPoint>| {
            while place != 0 {
                route.push(at(place));
                place = tree[usize::from(place)].parent;
            }
        };
        climb(best[usize::from(hub)] as u16, route);
        route.push(at(0));
        let half = route.len();
        climb(place, route);
        route[half..].reverse();
    }
}

/// The router that reads the label of each entrance.
#[derive(Clone)]
pub struct HubLookup {
    labels: Arc<Labels>,
    entrances: Entrances,
    meeting: Meeting,
}

impl HubLookup {
    /// Labels the graph, unless that would take more than so many bytes, or take too long.
    pub fn new(grid: &PaddedGrid, graph: &SubgoalGraph, bytes: usize) -> Option<HubLookup> {
        let labels = Arc::new(Labels::new(graph, bytes)?);
        let table = Table::new(grid, graph, bytes.saturating_sub(labels.bytes() + graph.bytes()));
        let (entrances, meeting) = (Entrances::new(graph, table), Meeting::new(graph.len()));
        Some(HubLookup { labels, entrances, meeting })
    }
}

impl Router for HubLookup {
    fn route(&mut self, graph: &SubgoalGraph, ends: Ends, route: &mut Vec<SmallPoint>) -> usize {
        self.entrances.connect(graph, ends);
        let (labels, ends) = (&*self.labels, self.entrances.lists.each_ref());
        let [from_start, from_goal] = ends.map(|entrances| {
            entrances.iter().flat_map(|&Entrance { corner, cost, .. }| {
                let entries = labels.of(corner).iter();
                entries.map(move |&entry| (entry, u64::from(cost) + u64::from(entry.distance)))
            })
        });
        self.meeting.find(graph, labels, from_start, from_goal, route);
        self.entrances.complete(route);
        ends.into_iter().flatten().map(|entrance| labels.of(entrance.corner).len()).sum()
    }
}
