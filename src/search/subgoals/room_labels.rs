//! Hub labels for whole rooms: `prepared` with straight moves.
//!
//! ```text
//!   # # . . C # #      From any cell of a room, walk along the row and then along a column, and
//!   . . C . ↑ . .      you reach the first corner in that column by a shortest path. Those
//!   . S → → ↑ . .      corners are the same for the whole room, and include all that are in
//!   # # # # # # #      direct reach. So their labels can be merged in advance.
//! ```
//!
//! A query then reads one label for each end, and has no corners to look for. Of two entries for
//! one hub, one is left out only if the other is at least as good from every cell of the room.

use std::sync::Arc;

use super::graph::{STRAIGHT_METRIC, SubgoalGraph};
use super::hub_labels::{Entry, Labels};
use super::hub_lookup::Meeting;
use super::{build_path, is_direct};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};
use crate::search::metric::SmallPoint;
use crate::search::padded_grid::PaddedGrid;
use crate::search::rooms::{Rect, RoomNumbers};
use crate::search::{Engine, Kind, Moves, SearchResult};

/// An entry of a corner's label, with that corner.
type RoomEntry = (Entry, SmallPoint);

struct RoomLabel {
    /// Its hubs, in order, and then the entries of each.
    hubs: Box<[u16]>,
    entries: Box<[RoomEntry]>,
}

struct Prepared {
    graph: SubgoalGraph,
    labels: Labels,
    rooms: RoomNumbers,
    merged: Vec<RoomLabel>,
}

#[derive(Clone)]
pub struct RoomLabels {
    prepared: Arc<Prepared>,
    meeting: Meeting,
    /// For each hub, the last room that had it and was a start.
    marks: Vec<u32>,
    route: Vec<SmallPoint>,
    buffer: Vec<Direction>,
}

impl RoomLabels {
    /// Labels the rooms, unless that would take more than so many bytes, or take too long.
    pub fn new(
        grid: &PaddedGrid,
        graph: SubgoalGraph,
        rooms: &[Rect],
        bytes: usize,
    ) -> Option<Self> {
        let labels = Labels::new(&graph, bytes)?;
        let besides = labels.bytes() + graph.bytes() + 24 * graph.len() + 4 * grid.cells();
        let mut left = bytes.checked_sub(besides + 48 * rooms.len())?;
        let mut merged = Vec::with_capacity(rooms.len());
        let mut by_hub = vec![Vec::new(); graph.len()];
        for &room in rooms {
            let label = merge(grid, &graph, &labels, room, &mut by_hub);
            left = left.checked_sub(size_of_val(&*label.hubs) + size_of_val(&*label.entries))?;
            merged.push(label);
        }
        let (meeting, rooms) = (Meeting::new(graph.len()), RoomNumbers::new(grid.size, rooms));
        let marks = vec![u32::MAX; graph.len()];
        let prepared = Arc::new(Prepared { graph, labels, rooms, merged });
        Some(RoomLabels { prepared, meeting, marks, route: Vec::new(), buffer: Vec::new() })
    }
}

/// The label of a room. `by_hub` is scratch space.
fn merge(
    grid: &PaddedGrid,
    graph: &SubgoalGraph,
    labels: &Labels,
    room: Rect,
    by_hub: &mut [Vec<RoomEntry>],
) -> RoomLabel {
    // A corner is never between a room's top and bottom rows. So if `a` is as good as `b` from
    // those two cells of the room that are in the column of `b`, it is as good from every cell.
    let dominates = |a: &RoomEntry, b: &RoomEntry| {
        let mut cells = [room.min.y, room.max.y].into_iter().map(|y| SmallPoint { x: b.1.x, y });
        cells.all(|cell| cost(cell, a) <= cost(cell, b))
    };
    let mut hubs = Vec::new();
    for x in room.min.x..=room.max.x {
        for (y, direction) in [(room.min.y, Up), (room.max.y, Down)] {
            let cell = grid.index(SmallPoint { x, y }.point());
            let Some(corner) = graph.corners.first(cell, direction) else { continue };
            for &entry in labels.of(corner) {
                let (new, kept) = ((entry, corner.at), &mut by_hub[usize::from(entry.hub)]);
                hubs.extend(kept.is_empty().then_some(entry.hub));
                if !kept.iter().any(|old| dominates(old, &new)) {
                    kept.retain(|old| !dominates(&new, old));
                    kept.push(new);
                }
            }
        }
    }
    hubs.sort_unstable();
    let entries = hubs.iter().flat_map(|&hub| std::mem::take(&mut by_hub[usize::from(hub)]));
    RoomLabel { entries: entries.collect(), hubs: hubs.into() }
}

/// The moves from a cell of the room to the entry's hub.
#[inline(always)]
fn cost(from: SmallPoint, (entry, corner): &RoomEntry) -> u64 {
    u64::from(from.distance(*corner)) * STRAIGHT_METRIC.straight + u64::from(entry.distance)
}

impl RoomLabels {
    /// Fills `route` with the corners of a shortest path, and says how many entries that took.
    fn look_up(&mut self, ends: [SmallPoint; 2]) -> usize {
        let Prepared { graph, labels, rooms, merged } = &*self.prepared;
        let numbers = ends.map(|end| rooms.at(end));
        let [of_start, of_goal] = numbers.map(|room| &merged[room as usize]);

        // Most hubs are late ones that serve only their neighbourhood. All after the last that the
        // two rooms share can be left unread.
        let marks = &mut self.marks[..];
        of_start.hubs.iter().for_each(|&hub| marks[usize::from(hub)] = numbers[0]);
        let last = of_goal.hubs.iter().rfind(|&&hub| marks[usize::from(hub)] == numbers[0]);
        let Some(&last) = last else { return 0 };

        let [from_start, from_goal] =
            [(ends[0], of_start), (ends[1], of_goal)].map(|(end, label)| {
                let entries = label.entries.iter().take_while(move |(entry, _)| entry.hub <= last);
                entries.map(move |entry| (entry.0, cost(end, entry)))
            });
        self.meeting.find(graph, labels, from_start, from_goal, &mut self.route);
        of_start.hubs.len() + of_goal.hubs.len()
    }
}

impl Engine for RoomLabels {
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let [start, goal] = [start, goal].map(SmallPoint::new);
        self.route.clear();
        let mut looked_at = 1;
        if !is_direct(grid, &self.prepared.graph.corners, start, goal) {
            looked_at = self.look_up([start, goal]);
            let Some(&last) = self.route.last() else {
                return SearchResult { moves: None, looked_at };
            };
            self.route.push(SmallPoint { x: last.x, y: goal.y });
        }
        self.route.push(goal);
        let moves = build_path(Moves::Straight, start, &self.route, &mut self.buffer);
        SearchResult { moves: Some(moves), looked_at }
    }

    fn kind(&self) -> Kind {
        Kind::RoomLabels
    }

    fn clone_box(&self, _: &PaddedGrid) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}
