//! A* with diagonal moves.
//!
//! ```text
//!   . . . G      With no walls, the best way is diagonal until it is level with
//!   . . . |      the goal, and straight from there. That length is the guess.
//!   . . . /
//!   . . / .      Totals now come in all sizes, so this search needs a real heap.
//!   . S . .
//! ```
//!
//! Which cells follow a cell is left to a [`Stride`]: its neighbours, or cells a long jump away.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::flat::{FREE, Flat};
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction;

// Whole numbers add up to the same total in any order, as fractions in an `f64` do not. So a move
// costs 2³² and a diagonal move √2 times that. The longest path on the largest map needs 57 bits.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;
const UNREACHED: u64 = u64::MAX;

/// How a search gets from one cell to the next ones.
pub trait Stride: Clone + Send + Sync + 'static {
    /// Calls `reach` with each cell that follows `from`, and the last move of the way there. That
    /// way is diagonal first and then straight. `arrived` is the last move into `from`.
    fn follow(
        &self,
        ground: &Flat,
        from: Point,
        arrived: Option<Direction>,
        goal: Point,
        reach: impl FnMut(Point, Direction),
    );
}

/// One move at a time.
#[derive(Clone)]
pub struct Steps;

impl Stride for Steps {
    fn follow(
        &self,
        ground: &Flat,
        from: Point,
        _: Option<Direction>,
        _: Point,
        mut reach: impl FnMut(Point, Direction),
    ) {
        let cell = ground.index(from);
        for direction in Direction::ALL {
            if can_move(ground, cell, direction) {
                reach(moved(from, direction, 1), direction);
            }
        }
    }
}

/// Is the cell ahead open, and for a diagonal move the two beside it as well?
pub fn can_move(ground: &Flat, cell: usize, direction: Direction) -> bool {
    let (ahead, (across, _)) = (ground.step(cell, direction), direction.offset());
    let beside = [cell.wrapping_add_signed(across), ahead.wrapping_add_signed(-across)];
    ground.cells[ahead] == FREE && beside.iter().all(|&cell| ground.cells[cell] == FREE)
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

pub struct Diagonal<S> {
    ground: Arc<Flat>,
    stride: S,
    /// The least cost so far of reaching each cell.
    costs: Vec<u64>,
    /// The last move of that way, or `FREE`.
    marks: Vec<u8>,
    seen: Vec<u32>,
    heap: BinaryHeap<Reverse<u128>>,
}

impl<S: Stride> Diagonal<S> {
    pub fn new(ground: &Arc<Flat>, stride: S) -> Diagonal<S> {
        let (costs, marks) = (vec![UNREACHED; ground.cells.len()], ground.cells.clone());
        let (seen, heap) = (Vec::new(), BinaryHeap::new());
        Diagonal { ground: Arc::clone(ground), stride, costs, marks, seen, heap }
    }
}

impl<S: Stride> Engine for Diagonal<S> {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let Diagonal { ground, stride, costs, marks, seen, heap } = self;
        let key = |cost: u64, at: Point| {
            let guess = octile(at, goal);
            let low = (guess >> 16) << 32 | (at.y << 16 | at.x) as u64;
            Reverse(u128::from(cost + guess) << 64 | u128::from(low))
        };
        costs[ground.index(start)] = 0;
        seen.push(ground.index(start) as u32);
        heap.push(key(0, start));
        let mut moves = None;
        while let Some(Reverse(entry)) = heap.pop() {
            let at = Point::new(entry as u16 as usize, (entry >> 16) as u16 as usize);
            let cell = ground.index(at);
            if at == goal {
                moves = Some(ground.trace(marks, ground.index(start), cell));
                break;
            }
            let cost = costs[cell];
            if key(cost, at).0 != entry {
                continue;
            }
            let arrived = Direction::ALL.get(usize::from(marks[cell])).copied();
            stride.follow(ground, at, arrived, goal, |next, direction| {
                let (cell, cost) = (ground.index(next), cost + octile(at, next));
                if cost < costs[cell] {
                    if costs[cell] == UNREACHED {
                        seen.push(cell as u32);
                    }
                    (costs[cell], marks[cell]) = (cost, direction as u8);
                    heap.push(key(cost, next));
                }
            });
        }
        let looked_at = seen.len();
        heap.clear();
        for cell in seen.drain(..) {
            (costs[cell as usize], marks[cell as usize]) = (UNREACHED, FREE);
        }
        Answer { moves, looked_at }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Diagonal::new(&self.ground, self.stride.clone()))
    }
}
