//! Writing out the moves of a path, a run at a time.
//!
//! ```text
//!   → → → → → → → →            A run of 3 is written as 8 (really 16), which is one
//!   → → → ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓      instruction and no loop. The next run starts after the
//!         ^                    third move, and writes over the rest.
//! ```

use std::hint::select_unpredictable;

use super::chains::{Chains, Segment};
use super::geometry::Rect;
use crate::path::Direction::{self, *};
use crate::search::metric::SmallPoint;

/// How many moves are written at once.
const CHUNK: usize = 16;

/// The moves from the start, through the rooms of the route, to the goal.
/// `buffer` is scratch space.
pub fn build_path(
    chains: &Chains,
    [start, goal]: [SmallPoint; 2],
    route: &[Segment],
    buffer: &mut Vec<Direction>,
) -> Vec<Direction> {
    let mut builder = PathBuilder { buffer, length: 0, at: start };
    for &segment in route {
        chains.for_each_room(
            segment,
            #[inline(always)]
            |&room| builder.enter(room),
        );
    }
    builder.enter(Rect { min: goal, max: goal });
    builder.buffer[..builder.length].to_vec()
}

struct PathBuilder<'a> {
    buffer: &'a mut Vec<Direction>,
    length: usize,
    at: SmallPoint,
}

impl PathBuilder<'_> {
    /// A room is always above or below the one before it, so horizontal moves come first.
    #[inline(always)]
    fn enter(&mut self, room: Rect) {
        let next = room.nearest(self.at);
        self.push_run(next.x - self.at.x, Right, Left);
        self.push_run(next.y - self.at.y, Down, Up);
        self.at = next;
    }

    #[inline(always)]
    fn push_run(&mut self, delta: i16, forwards: Direction, backwards: Direction) {
        let direction = select_unpredictable(delta > 0, forwards, backwards);
        let count = usize::from(delta.unsigned_abs());
        match self.buffer.get_mut(self.length..self.length + CHUNK) {
            Some(space) if count <= CHUNK => space.fill(direction),
            _ => push_long_run(self.buffer, self.length, count, direction),
        }
        self.length += count;
    }
}

#[inline(never)]
fn push_long_run(buffer: &mut Vec<Direction>, start: usize, count: usize, direction: Direction) {
    if buffer.len() < start + count + CHUNK {
        buffer.resize(2 * (start + count + CHUNK), direction);
    }
    buffer[start..start + count].fill(direction);
}
