//! Writing out the moves of a path, a run at a time.
//!
//! ```text
//!   → → → → → → → →            A run of 3 is written as 8 (really 16), which is one
//!   → → → ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓      instruction and no loop. The next run starts after the
//!         ^                    third move, and writes over the rest.
//! ```

use crate::path::Direction;

/// How many moves are written at once.
const CHUNK: usize = 16;

pub struct PathBuilder<'a> {
    buffer: &'a mut Vec<Direction>,
    length: usize,
}

impl PathBuilder<'_> {
    /// An empty path. `buffer` is scratch space.
    pub fn new(buffer: &mut Vec<Direction>) -> PathBuilder<'_> {
        PathBuilder { buffer, length: 0 }
    }

    #[inline(always)]
    pub fn push_run(&mut self, direction: Direction, count: usize) {
        match self.buffer.get_mut(self.length..self.length + CHUNK) {
            Some(space) if count <= CHUNK => space.fill(direction),
            _ => push_long_run(self.buffer, self.length, count, direction),
        }
        self.length += count;
    }

    pub fn finish(self) -> Vec<Direction> {
        self.buffer[..self.length].to_vec()
    }
}

#[inline(never)]
fn push_long_run(buffer: &mut Vec<Direction>, start: usize, count: usize, direction: Direction) {
    if buffer.len() < start + count + CHUNK {
        buffer.resize(2 * (start + count + CHUNK), direction);
    }
    buffer[start..start + count].fill(direction);
}
