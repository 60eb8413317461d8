//! All that is known of a map before any query: the room of each cell, and the ways between
//! junctions.
//!
//! ```text
//!   J - c - c - c - K      becomes      J ------> K    a link each way, which takes
//!                                       J <------ K    one step however long it is
//! ```

use super::area::{Passage, Spot};
use super::halls::{Corridor, Halls, Leg};
use crate::coordinates::Size;

/// A corridor, as seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Link {
    pub passage: Passage,
    /// The junction at the far end, counting junctions from 0.
    pub junction: u32,
    /// Twice the corridor's number, plus 1 if this way is backwards.
    pub way: u32,
}

pub struct Plan {
    pub halls: Halls,
    width: usize,
    room_at: Vec<u32>,
    /// Each junction's links, laid end to end, and where each junction's start.
    links: Vec<Link>,
    starts: Vec<u32>,
    /// Two junctions have the same label if there is a way between them.
    pub islands: Vec<u32>,
}

impl Plan {
    pub fn new(size: Size, halls: Halls) -> Plan {
        let mut room_at = vec![0; size.cells()];
        for (room, area) in (0..).zip(&halls.areas) {
            let (low, high) = (area.low.point(), area.high.point());
            for y in low.y..=high.y {
                room_at[y * size.width..][low.x..=high.x].fill(room);
            }
        }

        let origin = |way: u32| corridor(&halls, way).ends[0] - halls.first_junction;
        let mut ways: Vec<u32> = (0..2 * halls.corridors.len() as u32).collect();
        ways.sort_by_cached_key(|&way| origin(way));
        let mut starts = vec![0; halls.areas.len() - halls.first_junction as usize + 1];
        ways.iter().for_each(|&way| starts[origin(way) as usize + 1] += 1);
        (1..starts.len()).for_each(|junction| starts[junction] += starts[junction - 1]);
        let links = ways.into_iter().map(|way| link(&halls, way)).collect();

        let mut plan =
            Plan { halls, width: size.width, room_at, links, starts, islands: Vec::new() };
        plan.islands = plan.label_islands();
        plan
    }

    pub fn room_at(&self, spot: Spot) -> u32 {
        self.room_at[spot.y as usize * self.width + spot.x as usize]
    }

    pub fn junctions(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn links(&self, junction: u32) -> &[Link] {
        let junction = junction as usize;
        &self.links[self.starts[junction] as usize..self.starts[junction + 1] as usize]
    }

    /// Labels each junction with the first junction that can reach it.
    fn label_islands(&self) -> Vec<u32> {
        let mut islands = vec![u32::MAX; self.junctions()];
        let mut waiting = Vec::new();
        for first in 0..self.junctions() as u32 {
            waiting.push(first);
            while let Some(junction) = waiting.pop() {
                if islands[junction as usize] == u32::MAX {
                    islands[junction as usize] = first;
                    waiting.extend(self.links(junction).iter().map(|link| link.junction));
                }
            }
        }
        islands
    }
}

/// The corridor of a link's `way`, turned so that it runs from `ends[0]` to `ends[1]`.
pub fn corridor(halls: &Halls, way: u32) -> Corridor {
    let Corridor { ends: [a, b], rooms } = halls.corridors[way as usize / 2];
    match way % 2 {
        0 => Corridor { ends: [a, b], rooms },
        _ => Corridor { ends: [b, a], rooms: rooms.map(Leg::reversed) },
    }
}

fn link(halls: &Halls, way: u32) -> Link {
    let Corridor { ends: [from, to], rooms } = corridor(halls, way);
    let mut passage = Passage::new(halls.areas[from as usize]);
    for leg in rooms.into_iter().chain([Leg::only(to)]) {
        halls.each(leg, |&room| passage = passage.then(room));
    }
    Link { passage, junction: to - halls.first_junction, way }
}
