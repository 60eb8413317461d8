//! Decomposing the map into rectangular rooms, in one scanline pass.
//!
//! ```text
//!   . . . . # .        A A A A # B      Each run of passable cells in a row is a room.
//!   . . . . # .        A A A A # B      A run just like the one above it joins that room.
//!   . # . . . .        C # D D D D      Rooms that touch have a door: A-C, A-D and B-D.
//! ```

use super::geometry::Rect;
use crate::coordinates::Size;
use crate::grid::Grid;
use crate::search::metric::SmallPoint;
use crate::search::padded_grid::{PaddedGrid, WALL};

/// Rooms, numbered from the top left, and the pairs of them that touch.
pub struct Decomposition {
    pub rects: Vec<Rect>,
    pub doors: Vec<[u32; 2]>,
}

impl Decomposition {
    /// Decomposes the map, but gives up as soon as the result so far is `too_fine`.
    pub fn new(
        grid: &PaddedGrid,
        too_fine: impl Fn(&Decomposition) -> bool,
    ) -> Option<Decomposition> {
        let mut decomposition = Decomposition { rects: Vec::new(), doors: Vec::new() };
        let mut above = Vec::new();
        for (y, row) in (0..).zip(grid.rows()) {
            above = decomposition.add_row(y, row, &above);
            if too_fine(&decomposition) {
                return None;
            }
        }
        decomposition.rects.shrink_to_fit();
        decomposition.doors.shrink_to_fit();
        Some(decomposition)
    }

    /// About how many independent cycles the rooms form: each takes one door more than a tree has.
    pub fn cycles(&self) -> usize {
        self.doors.len().saturating_sub(self.rects.len())
    }

    /// Is there any cycle at all? This joins the rooms up door by door, in a union-find structure.
    pub fn has_cycle(&self) -> bool {
        let mut parents: Vec<usize> = (0..self.rects.len()).collect();
        self.doors.iter().any(|door| {
            let [a, b] = door.map(|room| {
                let mut room = room as usize;
                while parents[room] != room {
                    parents[room] = parents[parents[room]];
                    room = parents[room];
                }
                room
            });
            parents[b] = a;
            a == b
        })
    }

    /// Gives the rooms of this row, from left to right, given those of the row above.
    fn add_row(&mut self, y: i16, row: &[u8], mut above: &[u32]) -> Vec<u32> {
        let mut rooms = Vec::with_capacity(above.len());
        for (left, right) in runs(row) {
            let span = |&room: &u32| {
                let rect = self.rects[room as usize];
                (rect.min.x, rect.max.x)
            };
            above = &above[above.iter().take_while(|room| span(room).1 < left).count()..];
            let touching = &above[..above.iter().take_while(|room| span(room).0 <= right).count()];
            match touching {
                [room] if span(room) == (left, right) => {
                    self.rects[*room as usize].max.y = y;
                    rooms.push(*room);
                }
                _ => {
                    let room = self.rects.len() as u32;
                    self.rects.push(Rect {
                        min: SmallPoint { x: left, y },
                        max: SmallPoint { x: right, y },
                    });
                    self.doors.extend(touching.iter().map(|&upper| [upper, room]));
                    rooms.push(room);
                }
            }
        }
        rooms
    }
}

/// The first and last column of each run of passable cells.
fn runs(row: &[u8]) -> impl Iterator<Item = (i16, i16)> {
    let mut end = 0;
    row.chunk_by(|a, b| a == b).filter_map(move |run| {
        let start = end;
        end += run.len() as i16;
        (run[0] != WALL).then_some((start, end - 1))
    })
}

/// The number of the room that each passable cell is in.
pub struct RoomNumbers(Grid<u32>);

impl RoomNumbers {
    pub fn new(size: Size, rooms: &[Rect]) -> RoomNumbers {
        let mut numbers = vec![0; size.cells()];
        for (number, room) in (0..).zip(rooms) {
            let (min, max) = (room.min.point(), room.max.point());
            for y in min.y..=max.y {
                numbers[y * size.width..][min.x..=max.x].fill(number);
            }
        }
        RoomNumbers(Grid::from_vec(size, numbers).expect("there is a number for each cell"))
    }

    pub fn at(&self, cell: SmallPoint) -> u32 {
        self.0[cell.point()]
    }
}

/// The rooms' adjacency lists, in compressed sparse row form. Edges can be removed.
pub struct Adjacency {
    starts: Vec<u32>,
    counts: Vec<u16>,
    neighbours: Vec<u32>,
}

impl Adjacency {
    pub fn new(rooms: usize, pairs: Vec<[u32; 2]>) -> Adjacency {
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
        Adjacency { starts, counts, neighbours }
    }

    /// The rooms that still share an edge with this one.
    pub fn neighbours(&self, room: u32) -> &[u32] {
        let start = self.starts[room as usize] as usize;
        &self.neighbours[start..start + usize::from(self.counts[room as usize])]
    }

    /// Removes the edge between two rooms, from both their lists.
    pub fn remove_edge(&mut self, a: u32, b: u32) {
        for (room, other) in [(a, b), (b, a)] {
            let (start, list) = (self.starts[room as usize] as usize, self.neighbours(room));
            if let Some(position) = list.iter().position(|&next| next == other) {
                let last = list.len() - 1;
                self.neighbours.swap(start + position, start + last);
                self.counts[room as usize] -= 1;
            }
        }
    }
}
