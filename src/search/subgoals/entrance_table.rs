//! The entrances of every cell, listed in advance. To look for them is half of a query's work.
//!
//! ```text
//!   a a a b b C # #      Most cells have the same entrances as the cell to the left or the cell
//!   a a b b c # # #      above. So they share one list, and each stores only where it starts.
//!   a b b c c # # #
//! ```

use super::graph::{Entrance, SubgoalGraph};
use crate::search::metric::SmallPoint;
use crate::search::padded_grid::PaddedGrid;

/// A larger map would take many seconds.
const MAX_CELLS: usize = 1 << 21;

/// An entrance without its cost, which differs from cell to cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stored {
    /// It leads on along no edge. Those that do are sorted first.
    is_spare: bool,
    corner: u16,
    /// The corner that it passes on the way. If it passes none, this is `corner` again.
    via: u16,
}

pub struct EntranceTable {
    /// For each cell, the range of its list.
    ranges: Vec<(u32, u32)>,
    lists: Vec<Stored>,
}

impl EntranceTable {
    /// Lists them, unless that would take more than so many bytes. The corners' numbers must fit.
    pub fn new(grid: &PaddedGrid, graph: &SubgoalGraph, bytes: usize) -> Option<EntranceTable> {
        let room = bytes.checked_sub(8 * grid.cells()).filter(|_| grid.cells() <= MAX_CELLS)?;
        let mut ranges = vec![(0, 0); grid.cells()];
        // Growing would need room for two copies. What is never written to takes no real memory.
        let mut lists = Vec::with_capacity(room / size_of::<Stored>());
        let (mut entrances, mut list) = (Vec::new(), Vec::new());
        for point in grid.size.points().filter(|&point| grid.is_passable(point)) {
            let (cell, from) = (grid.index(point), SmallPoint::new(point));
            graph.connect(grid, from, &mut entrances);
            list.clear();
            list.extend(entrances.iter().map(|entrance| {
                let via = graph.corners.at(grid.index(entrance.via.point()));
                let [corner, via] = [entrance.corner, via.unwrap_or(entrance.corner)];
                let is_spare = !entrance.is_needed;
                Stored { is_spare, corner: corner.index as u16, via: via.index as u16 }
            }));
            list.sort_unstable();
            let near =
                [cell - 1, cell - grid.stride - 1, cell - grid.stride, cell - grid.stride + 1];
            let is_same = |&(first, end): &(u32, u32)| lists[first as usize..end as usize] == list;
            ranges[cell] = match near.map(|other| ranges[other]).into_iter().find(is_same) {
                Some(range) => range,
                None if lists.len() + list.len() > lists.capacity() => return None,
                None => {
                    lists.extend(&list);
                    ((lists.len() - list.len()) as u32, lists.len() as u32)
                }
            };
        }
        Some(EntranceTable { ranges, lists })
    }

    /// Lists the entrances of both ends that lead on, or all of them if the ends have a corner in
    /// common. `listed` is all 0, before and after.
    pub fn connect(
        &self,
        grid: &PaddedGrid,
        graph: &SubgoalGraph,
        ends: [SmallPoint; 2],
        listed: &mut [u8],
        entrances: &mut [Vec<Entrance>; 2],
    ) {
        let [starts, goals] = ends.map(|end| {
            let (first, end) = self.ranges[grid.index(end.point())];
            &self.lists[first as usize..end as usize]
        });
        starts.iter().for_each(|stored| listed[usize::from(stored.corner)] = 1);
        let have_common = goals.iter().any(|stored| listed[usize::from(stored.corner)] == 1);
        starts.iter().for_each(|stored| listed[usize::from(stored.corner)] = 0);

        for ((end, list), entrances) in ends.into_iter().zip([starts, goals]).zip(entrances) {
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
