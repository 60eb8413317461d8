//! Writing out the moves of a path. Between far-apart cells, that is done a run at a time.
//!
//! ```text
//!   → → → → → → → →            A run of 3 is written as 8 (really 16), which is one
//!   → → → ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓      instruction and no loop. The next run starts after the
//!         ^                    third move, and writes over the rest.
//! ```

use std::hint::select_unpredictable;

use super::Moves;
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

/// How many moves are written at once.
const CHUNK: usize = 16;

pub struct PathBuilder<'a> {
    buffer: &'a mut Vec<Direction>,
    length: u32,
}

impl PathBuilder<'_> {
    /// An empty path. `buffer` is scratch space.
    pub fn new(buffer: &mut Vec<Direction>) -> PathBuilder<'_> {
        PathBuilder { buffer, length: 0 }
    }

    #[inline(always)]
    pub fn push_run(&mut self, direction: Direction, count: usize) {
        let start = self.length as usize;
        match self.buffer.get_mut(start..start + CHUNK) {
            Some(space) if count <= CHUNK => space.fill(direction),
            _ => push_long_run(self.buffer, start, count, direction),
        }
        self.length += count as u32;
    }

    pub fn finish(self) -> Vec<Direction> {
        self.buffer[..self.length as usize].to_vec()
    }
}

#[inline(never)]
fn push_long_run(buffer: &mut Vec<Direction>, start: usize, count: usize, direction: Direction) {
    if buffer.len() < start + count + CHUNK {
        buffer.resize(2 * (start + count + CHUNK), direction);
    }
    buffer[start..start + count].fill(direction);
}

/// Where so many moves lead. Left of the map or above it, a coordinate wraps round.
#[inline(always)]
pub fn moved(Point { x, y }: Point, direction: Direction, count: usize) -> Point {
    let ((dx, dy), count) = (direction.offset(), count as isize);
    Point::new(x.wrapping_add_signed(dx * count), y.wrapping_add_signed(dy * count))
}

/// The fewest moves from one cell to another, as two runs. The diagonal or horizontal one is first.
#[inline(always)]
pub fn runs(moves: Moves, from: Point, to: Point) -> [(Direction, usize); 2] {
    let (dx, dy) = (to.x.abs_diff(from.x), to.y.abs_diff(from.y));
    let (left, up) = (usize::from(to.x < from.x), usize::from(to.y < from.y));
    let (horizontal, vertical) = ([Right, Left][left], [Down, Up][up]);
    if moves == Moves::Straight {
        return [(horizontal, dx), (vertical, dy)];
    }
    let diagonal = [[DownRight, DownLeft], [UpRight, UpLeft]][up][left];
    [(diagonal, dx.min(dy)), (select_unpredictable(dx > dy, horizontal, vertical), dx.abs_diff(dy))]
}

/// The moves that lead to a node, given the parent of each and the move from there. The start has
/// no parent.
#[inline(always)]
pub fn walk_back<N>(mut node: N, parent: impl Fn(N) -> Option<(N, Direction)>) -> Vec<Direction> {
    let mut moves = Vec::with_capacity(256);
    while let Some((before, direction)) = parent(node) {
        moves.push(direction);
        node = before;
    }
    moves.reverse();
    moves
}
