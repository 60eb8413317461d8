//! A* (Hart, Nilsson and Raphael, 1968) with diagonal moves.
//!
//! ```text
//!   . . . → → G      With no walls, the best path is diagonal until it is level with the
//!   . . ↗ . . .      goal, and straight from there. Its length, the octile distance, is the
//!   . ↗ . . . .      heuristic. Costs come in all sizes, so the open list is a binary heap.
//!   S . . . . .
//! ```
//!
//! A move lowers the octile distance by no more than the move costs, so the heuristic is
//! consistent. Each cell therefore has its least cost when it is expanded, and so has the goal.
//!
//! [`Successors`] says which cells follow a cell: its neighbours, or jump points.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;
use std::sync::Arc;

use super::padded_grid::PaddedGrid;
use super::{Engine, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

// A sum of `f64`s depends on their order, so costs are fixed-point numbers. A move costs 2³² and a
// diagonal move √2 times that. The longest path on the largest map needs 57 bits.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

// Zeroed memory costs nothing until it is used. So 0 stands for unreached, and costs start at 1.
const UNREACHED: u64 = 0;
const START_COST: u64 = 1;

/// The successor function of a search.
pub trait Successors: Clone + Send + Sync + 'static {
    /// Calls `visit` with each successor of `from`. The path there must be clear when it is
    /// walked diagonally first and then straight. The start is its own `parent`.
    fn for_each_successor(
        &self,
        grid: &PaddedGrid,
        from: Point,
        parent: Point,
        goal: Point,
        visit: impl FnMut(Point),
    );
}

/// One move at a time.
#[derive(Clone)]
pub struct Neighbours;

impl Successors for Neighbours {
    fn for_each_successor(
        &self,
        grid: &PaddedGrid,
        from: Point,
        _: Point,
        _: Point,
        mut visit: impl FnMut(Point),
    ) {
        for direction in Direction::ALL {
            if can_move(grid, grid.index(from), direction) {
                visit(moved(from, direction, 1));
            }
        }
    }
}

/// Is the cell ahead passable, and for a diagonal move the two beside it as well?
#[inline(always)]
pub fn can_move(grid: &PaddedGrid, cell: usize, direction: Direction) -> bool {
    let (ahead, (dx, _)) = (grid.step(cell, direction), direction.offset());
    let beside = [cell.wrapping_add_signed(dx), ahead.wrapping_add_signed(-dx)];
    grid.passable[ahead] && beside.iter().all(|&cell| grid.passable[cell])
}

/// Where `count` such moves lead.
pub fn moved(from: Point, direction: Direction, count: usize) -> Point {
    let (dx, dy) = direction.offset();
    let x = from.x.wrapping_add_signed(dx * count as isize);
    Point::new(x, from.y.wrapping_add_signed(dy * count as isize))
}

/// The octile distance: the cost from `a` to `b` if no wall is in the way.
fn octile(a: Point, b: Point) -> u64 {
    let (dx, dy) = (a.x.abs_diff(b.x) as u64, a.y.abs_diff(b.y) as u64);
    dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT
}

/// A point in half the space of a pair of `u32`s.
fn pack(point: Point) -> u32 {
    (point.y << 16 | point.x) as u32
}

fn unpack(packed: u32) -> Point {
    Point::new(packed as usize & 0xffff, packed as usize >> 16)
}

/// An entry for the heap, as one number, which is quick to compare. From the top down it holds
/// f = g + h, then h so that the cell nearer the goal wins a tie, and then the cell.
fn heap_entry(cost: u64, at: Point, goal: Point) -> Reverse<u128> {
    let h = octile(at, goal);
    Reverse(u128::from(cost + h) << 64 | u128::from((h >> 16) << 32 | u64::from(pack(at))))
}

/// Where a cell's cost and parent are kept. The border needs neither.
fn index(grid: &PaddedGrid, point: Point) -> usize {
    point.y * grid.size.width + point.x
}

pub struct DiagonalAstar<S> {
    grid: Arc<PaddedGrid>,
    successors: S,
    /// The least cost so far of reaching each cell, and the cell that it was reached from.
    costs: Vec<u64>,
    parents: Vec<u32>,
    /// The first cells to get a cost. If more do, it is quicker to reset all the costs.
    touched: Vec<u32>,
    open: BinaryHeap<Reverse<u128>>,
}

impl<S: Successors> DiagonalAstar<S> {
    pub fn new(grid: &Arc<PaddedGrid>, successors: S) -> DiagonalAstar<S> {
        let cells = grid.size.cells();
        let (costs, parents) = (vec![UNREACHED; cells], vec![0; cells]);
        let (touched, open) = (vec![0; cells / 32 + 1], BinaryHeap::new());
        DiagonalAstar { grid: Arc::clone(grid), successors, costs, parents, touched, open }
    }

    /// Searches until the goal has its least cost, and says how many cells got a cost.
    fn search(&mut self, start: Point, goal: Point) -> usize {
        let DiagonalAstar { grid, successors, costs, parents, touched, open } = self;
        let first = index(grid, start);
        (costs[first], parents[first], touched[0]) = (START_COST, pack(start), first as u32);
        let mut count = 1;
        open.clear();
        open.push(heap_entry(START_COST, start, goal));
        while let Some(popped) = open.pop() {
            let at = unpack(popped.0 as u32);
            let (cost, parent) = (costs[index(grid, at)], unpack(parents[index(grid, at)]));
            if at == goal {
                break;
            } else if popped != heap_entry(cost, at, goal) {
                continue; // A stale entry: a cheaper path to this cell has been found since.
            }
            successors.for_each_successor(grid, at, parent, goal, |next| {
                let (cell, cost) = (index(grid, next), cost + octile(at, next));
                let is_new = costs[cell] == UNREACHED;
                if is_new || cost < costs[cell] {
                    if let Some(spare) = touched.get_mut(count) {
                        *spare = cell as u32;
                    }
                    count += usize::from(is_new);
                    (costs[cell], parents[cell]) = (cost, pack(at));
                    open.push(heap_entry(cost, next, goal));
                }
            });
        }
        count
    }

    /// Follows the parents back from the goal, and gives the moves from the start.
    fn reconstruct_path(&self, start: Point, goal: Point) -> Vec<Direction> {
        // The move for each sign of the change in y, and then of the change in x.
        const MOVES: [[Direction; 3]; 3] =
            [[UpLeft, Up, UpRight], [Left, Right, Right], [DownLeft, Down, DownRight]];
        let sign = |to: usize, from: usize| (to.cmp(&from) as isize + 1) as usize;
        let mut moves =
            Vec::with_capacity((self.costs[index(&self.grid, goal)] / STRAIGHT) as usize);
        let mut at = goal;
        while at != start {
            let parent = unpack(self.parents[index(&self.grid, at)]);
            let (dx, dy) = (at.x.abs_diff(parent.x), at.y.abs_diff(parent.y));
            let (column, row) = (sign(at.x, parent.x), sign(at.y, parent.y));
            let straight = if dx > dy { MOVES[1][column] } else { MOVES[row][1] };
            moves.extend(repeat_n(straight, dx.abs_diff(dy)));
            moves.extend(repeat_n(MOVES[row][column], dx.min(dy)));
            at = parent;
        }
        moves.reverse();
        moves
    }
}

impl<S: Successors> Engine for DiagonalAstar<S> {
    fn find(&mut self, start: Point, goal: Point) -> SearchResult {
        let looked_at = self.search(start, goal);
        let is_found = self.costs[index(&self.grid, goal)] != UNREACHED;
        let moves = is_found.then(|| self.reconstruct_path(start, goal));
        match self.touched.get(..looked_at) {
            Some(touched) => touched.iter().for_each(|&cell| self.costs[cell as usize] = UNREACHED),
            None => self.costs.fill(UNREACHED),
        }
        SearchResult { moves, looked_at }
    }

    fn clone_box(&self) -> Box<dyn Engine> {
        Box::new(DiagonalAstar::new(&self.grid, self.successors.clone()))
    }
}
