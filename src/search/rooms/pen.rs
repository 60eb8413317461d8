//! Writing out the moves of a path, a run at a time.
//!
//! ```text
//!   → → → → → → → →            A run of 3 is written as 8 (really 16), which is one
//!   → → → ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓      instruction and no loop. The next run starts after the
//!         ^                    third move, and writes over the rest.
//! ```

use std::hint::select_unpredictable;

use super::area::{Area, Spot};
use super::halls::{Halls, Leg};
use crate::path::Direction::{self, *};

const STROKE: usize = 16;

/// The moves from the start, through the rooms of the route, to the goal. `page` is scrap paper.
pub fn draw(
    halls: &Halls,
    [start, goal]: [Spot; 2],
    route: &[Leg],
    page: &mut Vec<Direction>,
) -> Vec<Direction> {
    let mut pen = Pen { page, length: 0, at: start };
    for &leg in route {
        halls.each(
            leg,
            #[inline(always)]
            |&room| pen.enter(room),
        );
    }
    pen.enter(Area { low: goal, high: goal });
    pen.page[..pen.length].to_vec()
}

struct Pen<'a> {
    page: &'a mut Vec<Direction>,
    length: usize,
    at: Spot,
}

impl Pen<'_> {
    /// A room is always above or below the one before it, so the way is across and then along.
    #[inline(always)]
    fn enter(&mut self, room: Area) {
        let next = room.nearest(self.at);
        self.run(next.x - self.at.x, Right, Left);
        self.run(next.y - self.at.y, Down, Up);
        self.at = next;
    }

    #[inline(always)]
    fn run(&mut self, change: i16, forwards: Direction, backwards: Direction) {
        let direction = select_unpredictable(change > 0, forwards, backwards);
        let count = usize::from(change.unsigned_abs());
        match self.page.get_mut(self.length..self.length + STROKE) {
            Some(space) if count <= STROKE => space.fill(direction),
            _ => long_run(self.page, self.length, count, direction),
        }
        self.length += count;
    }
}

#[inline(never)]
fn long_run(page: &mut Vec<Direction>, start: usize, count: usize, direction: Direction) {
    if page.len() < start + count + STROKE {
        page.resize(2 * (start + count + STROKE), direction);
    }
    page[start..start + count].fill(direction);
}
