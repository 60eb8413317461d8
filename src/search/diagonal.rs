//! A* with diagonal moves.
//!
//! ```text
//!   . . . → → G      With no walls, the best way is diagonal until it is level with
//!   . . ↗ . . .      the goal, and straight from there. That length is the guess.
//!   . ↗ . . . .      Totals now come in all sizes, so this search needs a real heap.
//!   S . . . . .
//! ```
//!
//! Which cells follow a cell is left to a [`Stride`]: its neighbours, or cells a long jump away.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;
use std::sync::Arc;

use super::flat::Flat;
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

// Whole numbers add up to the same total in any order, as fractions in an `f64` do not. So a move
// costs 2³² and a diagonal move √2 times that. The longest path on the largest map needs 57 bits.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

// Memory full of zeros costs nothing until it is used. So 0 stands for no cost, and costs start at 1.
const UNREACHED: u64 = 0;
const AT_START: u64 = 1;

/// How a search gets from one cell to the next ones.
pub trait Stride: Clone + Send + Sync + 'static {
    /// Calls `reach` with each cell that follows `from`. The way there must be clear when it is
    /// walked diagonally first and then straight. The start is its own `parent`.
    fn follow(
        &self,
        ground: &Flat,
        from: Point,
        parent: Point,
        goal: Point,
        reach: impl FnMut(Point),
    );
}

/// One move at a time.
#[derive(Clone)]
pub struct Steps;

impl Stride for Steps {
    fn follow(&self, ground: &Flat, from: Point, _: Point, _: Point, mut reach: impl FnMut(Point)) {
        for direction in Direction::ALL {
            if can_move(ground, ground.index(from), direction) {
                reach(moved(from, direction, 1));
            }
        }
    }
}

/// Is the cell ahead open, and for a diagonal move the two beside it as well?
#[inline(always)]
pub fn can_move(ground: &Flat, cell: usize, direction: Direction) -> bool {
    let (ahead, (across, _)) = (ground.step(cell, direction), direction.offset());
    let beside = [cell.wrapping_add_signed(across), ahead.wrapping_add_signed(-across)];
    ground.open[ahead] && beside.iter().all(|&cell| ground.open[cell])
}

/// Where `count` such moves lead.
pub fn moved(from: Point, direction: Direction, count: usize) -> Point {
    let (across, down) = direction.offset();
    let x = from.x.wrapping_add_signed(across * count as isize);
    Point::new(x, from.y.wrapping_add_signed(down * count as isize))
}

/// The cost from `a` to `b` if no wall is in the way.
fn octile(a: Point, b: Point) -> u64 {
    let (across, down) = (a.x.abs_diff(b.x) as u64, a.y.abs_diff(b.y) as u64);
    across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
}

/// A point in half the space of a pair of `u32`s.
fn pack(point: Point) -> u32 {
    (point.y << 16 | point.x) as u32
}

fn unpack(packed: u32) -> Point {
    Point::new(packed as usize & 0xffff, packed as usize >> 16)
}

/// An entry for the heap, as one number, which is quick to compare. From the top down it holds the
/// total, then the guess so that the cell nearer the goal wins a tie, and then the cell.
fn entry(cost: u64, at: Point, goal: Point) -> Reverse<u128> {
    let guess = octile(at, goal);
    Reverse(u128::from(cost + guess) << 64 | u128::from((guess >> 16) << 32 | u64::from(pack(at))))
}

/// Where a cell's cost and parent are kept. The border needs neither.
fn slot(ground: &Flat, point: Point) -> usize {
    point.y * ground.size.width + point.x
}

pub struct Diagonal<S> {
    ground: Arc<Flat>,
    stride: S,
    /// The least cost so far of reaching each cell, and the cell that it was reached from.
    costs: Vec<u64>,
    parents: Vec<u32>,
    /// The first cells to get a cost. If more do, it is quicker to wipe all the costs.
    seen: Vec<u32>,
    heap: BinaryHeap<Reverse<u128>>,
}

impl<S: Stride> Diagonal<S> {
    pub fn new(ground: &Arc<Flat>, stride: S) -> Diagonal<S> {
        let cells = ground.size.cells();
        let (costs, parents) = (vec![UNREACHED; cells], vec![0; cells]);
        let (seen, heap) = (vec![0; cells / 32 + 1], BinaryHeap::new());
        Diagonal { ground: Arc::clone(ground), stride, costs, parents, seen, heap }
    }

    /// Searches until the goal has its least cost, and says how many cells got a cost.
    fn search(&mut self, start: Point, goal: Point) -> usize {
        let Diagonal { ground, stride, costs, parents, seen, heap } = self;
        let first = slot(ground, start);
        (costs[first], parents[first], seen[0]) = (AT_START, pack(start), first as u32);
        let mut count = 1;
        heap.clear();
        heap.push(entry(AT_START, start, goal));
        while let Some(taken) = heap.pop() {
            let at = unpack(taken.0 as u32);
            let (cost, parent) = (costs[slot(ground, at)], unpack(parents[slot(ground, at)]));
            if at == goal {
                break;
            } else if taken != entry(cost, at, goal) {
                continue; // A cheaper way to this cell has been found since.
            }
            stride.follow(ground, at, parent, goal, |next| {
                let (cell, cost) = (slot(ground, next), cost + octile(at, next));
                let is_new = costs[cell] == UNREACHED;
                if is_new || cost < costs[cell] {
                    if let Some(spare) = seen.get_mut(count) {
                        *spare = cell as u32;
                    }
                    count += usize::from(is_new);
                    (costs[cell], parents[cell]) = (cost, pack(at));
                    heap.push(entry(cost, next, goal));
                }
            });
        }
        count
    }

    /// Follows the parents back from the goal, and gives the moves from the start.
    fn trace(&self, start: Point, goal: Point) -> Vec<Direction> {
        // The move for each sign of the change in y, and then of the change in x.
        const MOVES: [[Direction; 3]; 3] =
            [[UpLeft, Up, UpRight], [Left, Right, Right], [DownLeft, Down, DownRight]];
        let sign = |to: usize, from: usize| (to.cmp(&from) as isize + 1) as usize;
        let mut moves =
            Vec::with_capacity((self.costs[slot(&self.ground, goal)] / STRAIGHT) as usize);
        let mut at = goal;
        while at != start {
            let parent = unpack(self.parents[slot(&self.ground, at)]);
            let (across, down) = (at.x.abs_diff(parent.x), at.y.abs_diff(parent.y));
            let (column, row) = (sign(at.x, parent.x), sign(at.y, parent.y));
            let straight = if across > down { MOVES[1][column] } else { MOVES[row][1] };
            moves.extend(repeat_n(straight, across.abs_diff(down)));
            moves.extend(repeat_n(MOVES[row][column], across.min(down)));
            at = parent;
        }
        moves.reverse();
        moves
    }
}

impl<S: Stride> Engine for Diagonal<S> {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let looked_at = self.search(start, goal);
        let is_found = self.costs[slot(&self.ground, goal)] != UNREACHED;
        let moves = is_found.then(|| self.trace(start, goal));
        match self.seen.get(..looked_at) {
            Some(seen) => seen.iter().for_each(|&cell| self.costs[cell as usize] = UNREACHED),
            None => self.costs.fill(UNREACHED),
        }
        Answer { moves, looked_at }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Diagonal::new(&self.ground, self.stride.clone()))
    }
}
