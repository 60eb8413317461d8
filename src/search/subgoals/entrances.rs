//! The ways onto the graph from a query's two ends. To look for them is half of a query's work, so
//! `prepared` lists those of every cell in advance, if they fit.
//!
//! ```text
//!   a a a b b C # #      Most cells have the same entrances as the cell to the left or the cell
//!   a a b b c # # #      above. So they share one list, and each stores only where it starts.
//!   a b b c c # # #
//! ```

use std::sync::Arc;

use super::graph::{Ends, Entrance, SubgoalGraph};
use crate::search::metric::SmallPoint;
use crate::search::padded_grid::PaddedGrid;

/// A larger map would take many seconds.
const MAX_CELLS: usize = 1 << 21;

/// The entrances of the start, and those of the goal.
type Lists = [Vec<Entrance>; 2];

#[derive(Clone)]
pub struct Entrances {
    pub lists: Lists,
    /// For each corner, a bit for each of those lists that has it. It is all 0 between queries.
    listed: Vec<u8>,
    table: Option<Arc<Table>>,
}

impl Entrances {
    pub fn new(graph: &SubgoalGraph, table: Option<Table>) -> Entrances {
        let table = table.map(Arc::new);
        Entrances { lists: Default::default(), listed: vec![0; graph.len()], table }
    }

    /// Lists the entrances that a shortest path could use: those that lead on, and those that both
    /// ends have.
    pub fn connect(&mut self, graph: &SubgoalGraph, ends: Ends) {
        let Entrances { lists, listed, table } = self;
        if let Some(table) = table {
            return table.connect(graph, ends, listed, lists);
        }
        for (side, list) in lists.iter_mut().enumerate() {
            graph.connect(ends[side], list);
            list.iter().for_each(|entrance| listed[entrance.corner.index as usize] |= 1 << side);
        }
        for entrance in lists.iter_mut().flatten() {
            entrance.is_needed |= listed[entrance.corner.index as usize] == 0b11;
        }
        for list in lists {
            // This is `retain`, with no branch to mispredict.
            let mut kept = 0;
            for index in 0..list.len() {
                let entrance = list[index];
                (list[kept], listed[entrance.corner.index as usize]) = (entrance, 0);
                kept += usize::from(entrance.is_needed);
            }
            list.truncate(kept);
        }
    }

    /// Adds to each end of a route the cell that its cheapest entrance passes.
    pub fn complete(&self, route: &mut Vec<SmallPoint>) {
        let via = |side: usize, corner: Option<&SmallPoint>| {
            let to_corner = self.lists[side].iter().filter(|way| Some(&way.corner.at) == corner);
            to_corner.min_by_key(|entrance| entrance.cost).map(|entrance| entrance.via)
        };
        if let Some((first, last)) = via(0, route.first()).zip(via(1, route.last())) {
            route.insert(0, first);
            route.push(last);
        }
    }
}

/// An entrance without its cost, which differs from cell to cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stored {
    /// It leads on along no edge. Those that do are sorted first.
    is_spare: bool,
    corner: u16,
    /// The corner that it passes on the way. If it passes none, this is `corner` again.
    via: u16,
}

pub struct Table {
    /// For each cell, the range of its list.
    ranges: Vec<(u32, u32)>,
    lists: Vec<Stored>,
}

impl Table {
    /// Lists them, unless that would take more than so many bytes. The corners' numbers must fit.
    pub fn new(grid: &PaddedGrid, graph: &SubgoalGraph, bytes: usize) -> Option<Table> {
        let room = bytes.checked_sub(8 * grid.cells()).filter(|_| grid.cells() <= MAX_CELLS)?;
        let mut ranges = vec![(0, 0); grid.cells()];
        // Growing would need room for two copies. What is never written to takes no real memory.
        let mut lists = Vec::with_capacity(room / size_of::<Stored>());
        let (mut entrances, mut list) = (Vec::new(), Vec::new());
        for point in grid.size.points().filter(|&point| grid.is_passable(point)) {
            graph.connect(SmallPoint::new(point), &mut entrances);
            list.clear();
            list.extend(entrances.iter().map(|entrance| {
                let via = graph.corners.at(grid.index(entrance.via.point()));
                let [corner, via] = [entrance.corner, via.unwrap_or(entrance.corner)];
                let is_spare = !entrance.is_needed;
                Stored { is_spare, corner: corner.index as u16, via: via.index as u16 }
            }));
            list.sort_unstable();
            let (cell, stride) = (grid.index(point), grid.stride);
            let near = [1, stride + 1, stride, stride - 1].map(|back| ranges[cell - back]);
            let is_same = |&(first, end): &(u32, u32)| lists[first as usize..end as usize] == list;
            ranges[cell] = match near.into_iter().find(is_same) {
                Some(range) => range,
                None if lists.len() + list.len() > lists.capacity() => return None,
                None => {
                    lists.extend(&list);
                    ((lists.len() - list.len()) as u32, lists.len() as u32)
                }
            };
        }
        Some(Table { ranges, lists })
    }

    /// Lists the entrances of both ends that lead on, or all of them if the ends have a corner in
    /// common.
    fn connect(&self, graph: &SubgoalGraph, ends: Ends, listed: &mut [u8], lists: &mut Lists) {
        let [starts, goals] = ends.map(|end| {
            let (first, end) = self.ranges[graph.corners.cell(end)];
            &self.lists[first as usize..end as usize]
        });
        starts.iter().for_each(|stored| listed[usize::from(stored.corner)] = 1);
        let have_common = goals.iter().any(|stored| listed[usize::from(stored.corner)] == 1);
        starts.iter().for_each(|stored| listed[usize::from(stored.corner)] = 0);

        for ((end, list), entrances) in ends.into_iter().zip([starts, goals]).zip(lists) {
            entrances.clear();
            let wanted = list.iter().take_while(|stored| have_common || !stored.is_spare);
            entrances.extend(wanted.map(|stored| {
                let [corner, via] = [stored.corner, stored.via].map(|n| graph.node(n.into()));
                let cost =
                    graph.metric.between(end, via.at) + graph.metric.between(via.at, corner.at);
                Entrance::new(corner, cost as u32, via.at)
            }));
        }
    }
}
