//! Jump point search (Harabor and Grastien, 2011 and 2014), for diagonal moves on a map that is new
//! or has changed. Its only set-up is a [`BitGrid`].
//!
//! ```text
//!   # # # # # . #      From S, *sweep*: go diagonally, and scan the row and the column at each
//!   . . ↗ → → J #      step. A scan stops at a wall, or at a *jump point* (J), which is a cell
//!   . ↗ → → → → #      just past the corner of a wall. Only jump points are opened, and each
//!   S → → → → → #      sweeps on round its corner.
//! ```
//!
//! These are the moves of the canonical ordering in [`cell_graph`](super::cell_graph), so some
//! shortest path survives. The heuristic is consistent, so a cell first leaves the open list with
//! its least cost. No cell need therefore store a cost, only a bit that says whether it is closed.

use std::collections::BinaryHeap;
use std::iter::repeat_n;

use super::bit_grid::{BitGrid, WINDOW};
use super::metric::{MOVE, Metric};
use super::path_builder::{moved, runs};
use super::{Moves, SearchResult};
use crate::coordinates::{Point, Size};
use crate::path::Direction::{self, *};

const METRIC: Metric = Metric::new(Moves::Diagonal);

/// For each straight move, the diagonal moves towards the line before and the line after.
const TURNS: [[Direction; 2]; 4] =
    [[UpRight, DownRight], [UpLeft, DownLeft], [DownLeft, DownRight], [UpLeft, UpRight]];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    /// The high half is f with its bits flipped, and the low half is the cost. So the greatest node
    /// has the least f, and of equals it has come furthest.
    priority: u128,
    index: usize,
    /// Its parent's place in the closed list.
    parent: u32,
    /// A bit for each diagonal move that it must sweep along.
    sweeps: u8,
}

#[derive(Clone)]
pub struct JumpPoints {
    /// The map's rows, and its columns.
    lines: [BitGrid; 2],
    open: BinaryHeap<Node>,
    /// The index of each closed cell, and its parent's place.
    closed: Vec<(usize, u32)>,
    is_closed: BitGrid,
    goal: Point,
    /// A sweep whose f passes this is opened as a node, and may never need to go on.
    limit: u64,
}

impl JumpPoints {
    pub fn new<'a, T: Copy + Into<u8> + 'a>(
        size: Size,
        rows: impl Iterator<Item = &'a [T]>,
    ) -> Self {
        let (lines, is_closed) = (BitGrid::with_transpose(size, rows), BitGrid::new(size));
        let (open, closed) = (BinaryHeap::with_capacity(30), Vec::with_capacity(30));
        JumpPoints { lines, open, closed, is_closed, goal: Point::new(0, 0), limit: 0 }
    }

    pub fn update(&mut self, cell: Point, is_passable: bool) {
        for (lines, cell) in self.lines.iter_mut().zip([cell, Point::new(cell.y, cell.x)]) {
            lines.set(lines.index(cell), is_passable);
        }
    }

    pub fn find(&mut self, start: Point, goal: Point) -> SearchResult {
        self.goal = goal;
        self.push(start, 0, u8::MAX);
        let mut moves = None;
        while let Some(Node { priority, index, parent, sweeps }) = self.open.pop() {
            if self.is_closed.get(index) {
                continue;
            }
            self.is_closed.set(index, true);
            self.closed.push((index, parent));
            let (at, cost) = (self.lines[0].point(index), priority as u64);
            if at == goal {
                moves = Some(self.reconstruct_path(cost));
                break;
            }
            // The further f has risen, the less the heuristic says about which sweeps can wait.
            self.limit = 2 * self.f(at, cost) - self.f(start, 0) + 4 * MOVE;
            self.sweep(at, cost, sweeps, [DownRight, Right, Down]);
            self.sweep(at, cost, sweeps, [UpLeft, Left, Up]);
            self.sweep(at, cost, sweeps, [DownLeft, Left, Down]);
            self.sweep(at, cost, sweeps, [UpRight, Right, Up]);
        }
        let looked_at = self.closed.len();
        self.closed.drain(..).for_each(|(index, _)| self.is_closed.set(index, false));
        self.open.clear();
        SearchResult { moves, looked_at }
    }

    /// Goes along a diagonal, if that is one of `sweeps`, and jumps along both its parts.
    #[inline(always)]
    fn sweep(&mut self, mut at: Point, mut cost: u64, sweeps: u8, ways: [Direction; 3]) {
        let [diagonal, horizontal, vertical] = ways;
        while sweeps & diagonal.bit() != 0
            && self.jump(at, cost, horizontal) & self.jump(at, cost, vertical)
        {
            (at, cost) = (moved(at, diagonal, 1), cost + METRIC.diagonal);
            if !self.lines[0].get(self.lines[0].index(at)) {
                return;
            } else if self.f(at, cost) > self.limit {
                return self.push(at, cost, diagonal.bit());
            }
        }
    }

    /// Opens the jump point or the goal straight ahead. Says whether a sweep could pass that side.
    #[inline(always)]
    fn jump(&mut self, from: Point, cost: u64, way: Direction) -> bool {
        let (dx, dy) = way.offset();
        let (lines, step) = (&self.lines[usize::from(dx == 0)], dx + dy);
        let turned = |cell: Point| if dx == 0 { Point::new(cell.y, cell.x) } else { cell };
        let (first, goal) = (lines.index(turned(from)), lines.index(turned(self.goal)));
        let to_goal = if step > 0 { goal.wrapping_sub(first) } else { first.wrapping_sub(goal) };
        let count = scan(lines, first, step > 0).min(to_goal);
        let last = first.wrapping_add_signed(step * count as isize);
        if !lines.get(last) {
            return count > 1;
        }
        let opens = |side: usize| lines.get(side) & !lines.get(side.wrapping_add_signed(-step));
        let turn = |side, which: usize| u8::from(opens(side)) * TURNS[way as usize][which].bit();
        let sweeps = turn(last - lines.stride, 0) | turn(last + lines.stride, 1);
        self.push(moved(from, way, count), cost + count as u64 * MOVE, sweeps);
        count > 0
    }

    /// Opens a cell, whose parent is the one closed last.
    #[inline(always)]
    fn push(&mut self, at: Point, cost: u64, sweeps: u8) {
        let (index, parent) = (self.lines[0].index(at), self.closed.len().saturating_sub(1) as u32);
        if !self.is_closed.get(index) {
            let priority = u128::from(!self.f(at, cost)) << 64 | u128::from(cost);
            self.open.push(Node { priority, index, parent, sweeps });
        }
    }

    fn f(&self, at: Point, cost: u64) -> u64 {
        cost + METRIC.across(at.x.abs_diff(self.goal.x) as u64, at.y.abs_diff(self.goal.y) as u64)
    }

    /// Follows the parents back from the goal. From each parent, the diagonal moves come first.
    fn reconstruct_path(&self, cost: u64) -> Vec<Direction> {
        let mut moves = Vec::with_capacity((cost / MOVE) as usize);
        let (mut at, mut place) = (self.goal, self.closed.len() - 1);
        while place > 0 {
            place = self.closed[place].1 as usize;
            let parent = self.lines[0].point(self.closed[place].0);
            for (way, count) in runs(Moves::Diagonal, parent, at).into_iter().rev() {
                moves.extend(repeat_n(way, count));
            }
            at = parent;
        }
        moves.reverse();
        moves
    }
}

/// How many moves along a row it is to the next wall or jump point.
#[inline(always)]
fn scan(lines: &BitGrid, from: usize, is_forward: bool) -> usize {
    let mut passed = 0;
    loop {
        let first = if is_forward { from + passed } else { from - passed - WINDOW };
        let (above, level) = (lines.window(first - lines.stride), lines.window(first));
        let below = lines.window(first + lines.stride);
        let ahead = (!level >> 1) | (above >> 1 & !above) | (below >> 1 & !below);
        let behind = (!level | (above & !above >> 1) | (below & !below >> 1)) << (64 - WINDOW);
        match if is_forward { ahead.trailing_zeros() } else { behind.leading_zeros() } as usize {
            count @ ..WINDOW => return passed + count + 1,
            _ => passed += WINDOW,
        }
    }
}
