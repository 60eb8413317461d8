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

use super::Router;
use super::graph::{Ends, STRAIGHT_METRIC, SubgoalGraph};
use super::hub_labels::{Entry, Labels};
use super::hub_lookup::Meeting;
use crate::coordinates::Size;
use crate::grid::Grid;
use crate::path::Direction::{Down, Up};
use crate::search::metric::SmallPoint;
use crate::search::rooms::{Rect, room_numbers};

/// An entry of a corner's label, with that corner.
type RoomEntry = (Entry, SmallPoint);

struct Label {
    /// Its hubs, in order, and then the entries of each.
    hubs: Box<[u16]>,
    entries: Box<[RoomEntry]>,
}

struct Prepared {
    labels: Labels,
    rooms: Grid<u32>,
    merged: Vec<Label>,
}

#[derive(Clone)]
pub struct RoomLabels {
    prepared: Arc<Prepared>,
    meeting: Meeting,
    /// For each hub, the last room that had it and was a start.
    marks: Vec<u32>,
}

impl RoomLabels {
    /// Labels the rooms, unless that would take more than so many bytes, or take too long.
    pub fn new(size: Size, graph: &SubgoalGraph, rooms: &[Rect], bytes: usize) -> Option<Self> {
        let labels = Labels::new(graph, bytes)?;
        let besides = labels.bytes() + graph.bytes() + 24 * graph.len() + 4 * size.cells();
        let mut left = bytes.checked_sub(besides + 48 * rooms.len())?;
        let mut merged = Vec::with_capacity(rooms.len());
        let mut lists = vec![Vec::new(); graph.len()];
        for &room in rooms {
            let label = merge(graph, &labels, room, &mut lists);
            left = left.checked_sub(size_of_val(&*label.hubs) + size_of_val(&*label.entries))?;
            merged.push(label);
        }
        let (meeting, rooms) = (Meeting::new(graph.len()), room_numbers(size, rooms));
        let prepared = Arc::new(Prepared { labels, rooms, merged });
        Some(RoomLabels { prepared, meeting, marks: vec![u32::MAX; graph.len()] })
    }
}

/// The label of a room. `lists` is scratch space, with a list for each hub.
fn merge(graph: &SubgoalGraph, labels: &Labels, room: Rect, lists: &mut [Vec<RoomEntry>]) -> Label {
    // A corner is never between a room's top and bottom rows. So if `a` is as good as `b` from
    // those two cells of the room that are in the column of `b`, it is as good from every cell.
    let dominates = |a: &RoomEntry, b: &RoomEntry| {
        let mut cells = [room.min.y, room.max.y].into_iter().map(|y| SmallPoint { x: b.1.x, y });
        cells.all(|cell| cost(cell, a) <= cost(cell, b))
    };
    let mut hubs = Vec::new();
    for x in room.min.x..=room.max.x {
        for (y, direction) in [(room.min.y, Up), (room.max.y, Down)] {
            let cell = graph.corners.cell(SmallPoint { x, y });
            let Some(corner) = graph.corners.first(cell, direction) else { continue };
            for &entry in labels.of(corner) {
                let (new, kept) = ((entry, corner.at), &mut lists[usize::from(entry.hub)]);
                hubs.extend(kept.is_empty().then_some(entry.hub));
                if !kept.iter().any(|old| dominates(old, &new)) {
                    kept.retain(|old| !dominates(&new, old));
                    kept.push(new);
                }
            }
        }
    }
    hubs.sort_unstable();
    let entries = hubs.iter().flat_map(|&hub| std::mem::take(&mut lists[usize::from(hub)]));
    Label { entries: entries.collect(), hubs: hubs.into() }
}

/// The moves from a cell of the room to the entry's hub.
#[inline(always)]
fn cost(from: SmallPoint, (entry, corner): &RoomEntry) -> u64 {
    u64::from(from.distance(*corner)) * STRAIGHT_METRIC.straight + u64::from(entry.distance)
}

impl Router for RoomLabels {
    fn route(&mut self, graph: &SubgoalGraph, ends: Ends, route: &mut Vec<SmallPoint>) -> usize {
        let Prepared { labels, rooms, merged } = &*self.prepared;
        let numbers = ends.map(|end| rooms[end.point()]);
        let [of_start, of_goal] = numbers.map(|room| &merged[room as usize]);

        // Most hubs are late ones that serve only their neighbourhood. All after the last that the
        // two rooms share can be left unread.
        let marks = &mut self.marks[..];
        of_start.hubs.iter().for_each(|&hub| marks[usize::from(hub)] = numbers[0]);
        let last = of_goal.hubs.iter().rfind(|&&hub| marks[usize::from(hub)] == numbers[0]);
        let Some(&last) = last else { return 0 };

        let [from_start, from_goal] = [0, 1].map(|side| {
            let entries = [of_start, of_goal][side].entries.iter();
            let wanted = entries.take_while(move |(entry, _)| entry.hub <= last);
            wanted.map(move |entry| (entry.0, cost(ends[side], entry)))
        });
        self.meeting.find(graph, labels, from_start, from_goal, route);
        route.extend(route.last().map(|last| SmallPoint { x: last.x, y: ends[1].y }));
        of_start.hubs.len() + of_goal.hubs.len()
    }
}
