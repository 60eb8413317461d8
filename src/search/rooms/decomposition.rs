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
    pub fn new(grid: &PaddedGrid, too_fine: impl Fn(&Self) -> bool) -> Option<Self> {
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
                    let [min, max] = [left, right].map(|x| SmallPoint { x, y });
                    self.rects.push(Rect { min, max });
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
pub fn room_numbers(size: Size, rooms: &[Rect]) -> Grid<u32> {
    let mut numbers = vec![0; size.cells()];
    for (number, room) in (0..).zip(rooms) {
        let (min, max) = (room.min.point(), room.max.point());
        (min.y..=max.y).for_each(|y| numbers[y * size.width..][min.x..=max.x].fill(number));
    }
    Grid::from_vec(size, numbers).expect("there is a number for each cell")
}
