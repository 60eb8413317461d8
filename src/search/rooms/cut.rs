//! Cutting open ground into rectangular rooms, in one pass.
//!
//! ```text
//!   . . . . # .        A A A A # B      Each run of open cells in a row is a room.
//!   . . . . # .        A A A A # B      A run just like the one above it joins that room.
//!   . # . . . .        C # D D D D      Rooms that touch have a door: A-C, A-D and B-D.
//! ```

use super::area::{Area, Spot};
use crate::grid::Grid;

/// Rooms, numbered from the top left, and the pairs of them that touch.
pub struct Cut {
    pub areas: Vec<Area>,
    pub doors: Vec<[u32; 2]>,
}

impl Cut {
    /// Cuts up the ground, but gives up as soon as the cut so far is `too_fine`.
    pub fn new(open: &Grid<bool>, too_fine: impl Fn(&Cut) -> bool) -> Option<Cut> {
        let mut cut = Cut { areas: Vec::new(), doors: Vec::new() };
        let mut above = Vec::new();
        for (y, row) in (0..).zip(open.rows()) {
            above = cut.add_row(y, row, &above);
            if too_fine(&cut) {
                return None;
            }
        }
        cut.areas.shrink_to_fit();
        cut.doors.shrink_to_fit();
        Some(cut)
    }

    /// About how many walls one can walk right round. Each takes a door more than a tree has.
    pub fn loops(&self) -> usize {
        self.doors.len().saturating_sub(self.areas.len())
    }

    /// Gives the rooms of this row, from left to right, given those of the row above.
    fn add_row(&mut self, y: i16, row: &[bool], mut above: &[u32]) -> Vec<u32> {
        let mut rooms = Vec::with_capacity(above.len());
        for (left, right) in runs(row) {
            let span = |&room: &u32| {
                let area = self.areas[room as usize];
                (area.low.x, area.high.x)
            };
            above = &above[above.iter().take_while(|room| span(room).1 < left).count()..];
            let touching = &above[..above.iter().take_while(|room| span(room).0 <= right).count()];
            match touching {
                [room] if span(room) == (left, right) => {
                    self.areas[*room as usize].high.y = y;
                    rooms.push(*room);
                }
                _ => {
                    let room = self.areas.len() as u32;
                    self.areas.push(Area { low: Spot { x: left, y }, high: Spot { x: right, y } });
                    self.doors.extend(touching.iter().map(|&upper| [upper, room]));
                    rooms.push(room);
                }
            }
        }
        rooms
    }
}

/// The first and last column of each run of open cells.
fn runs(row: &[bool]) -> impl Iterator<Item = (i16, i16)> {
    let mut end = 0;
    row.chunk_by(|a, b| a == b).filter_map(move |run| {
        let start = end;
        end += run.len() as i16;
        run[0].then_some((start, end - 1))
    })
}

/// Each room's neighbours, as lists laid end to end. A door can be shut, and is then forgotten.
pub struct Doors {
    starts: Vec<u32>,
    counts: Vec<u16>,
    neighbours: Vec<u32>,
}

impl Doors {
    pub fn new(rooms: usize, pairs: Vec<[u32; 2]>) -> Doors {
        let mut counts = vec![0_u16; rooms];
        pairs.as_flattened().iter().for_each(|&room| counts[room as usize] += 1);
        let mut total = 0;
        let starts = counts.iter().map(|&count| {
            total += u32::from(count);
            total - u32::from(count)
        });
        let starts: Vec<u32> = starts.collect();
        let mut neighbours = vec![0; 2 * pairs.len()];
        counts.fill(0);
        for (room, other) in pairs.into_iter().flat_map(|[a, b]| [(a as usize, b), (b as usize, a)])
        {
            neighbours[starts[room] as usize + usize::from(counts[room])] = other;
            counts[room] += 1;
        }
        Doors { starts, counts, neighbours }
    }

    /// The rooms behind this room's open doors.
    pub fn of(&self, room: u32) -> &[u32] {
        let start = self.starts[room as usize] as usize;
        &self.neighbours[start..start + usize::from(self.counts[room as usize])]
    }

    /// Shuts the door between two rooms, from both sides.
    pub fn shut(&mut self, a: u32, b: u32) {
        for (room, other) in [(a, b), (b, a)] {
            let (start, doors) = (self.starts[room as usize] as usize, self.of(room));
            if let Some(place) = doors.iter().position(|&next| next == other) {
                let last = doors.len() - 1;
                self.neighbours.swap(start + place, start + last);
                self.counts[room as usize] -= 1;
            }
        }
    }
}
