//! Jump point search: `fast` with diagonal moves.
//!
//! Open ground has a great many shortest paths, which differ only in the order of their moves. So
//! try one order alone: diagonal first, and then straight. Such a path has reason to turn again
//! only where it has just passed the corner of a wall. Those cells are the *jump points*, and no
//! other cell goes on the heap.
//!
//! ```text
//!   # # # # # . #       From S, go diagonally, and look along the row and the
//!   . . ↗ → → J #       column at each step. Only J is kept.
//!   . ↗ → → → → #
//!   S → → → → → #       Where a run to the right stops, in J's row:  0 0 0 0 0 1 1
//! ```
//!
//! Looking along a row takes no loop over cells. One pass over the map sets a bit for each wall
//! and each jump point, and one instruction finds the next such bit among 64.

use std::sync::Arc;

use super::diagonal::{Stride, can_move, moved};
use super::flat::Flat;
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

/// For each straight move, a bit for each cell at which a run of such moves stops.
#[derive(Clone)]
pub struct Jumps(Arc<[Vec<u64>; 4]>);

impl Jumps {
    pub fn new(ground: &Flat) -> Jumps {
        Jumps(Arc::new(Direction::STRAIGHT.map(|direction| stops(ground, direction))))
    }

    /// Runs straight on, to the goal, a jump point or a wall. It reaches only the first two.
    #[inline(always)]
    fn run(
        &self,
        ground: &Flat,
        from: Point,
        direction: Direction,
        goal: Point,
        reach: &mut impl FnMut(Point),
    ) {
        let stops = &self.0[direction as usize];
        let first = place(ground, from, direction) + 1;
        let (mut word, mut count) = (first / 64, 1);
        let mut bits = stops[word] >> (first % 64);
        if bits == 0 {
            count += 64 - first % 64;
            word += 1;
            while stops[word] == 0 {
                (word, count) = (word + 1, count + 64);
            }
            bits = stops[word];
        }
        count += bits.trailing_zeros() as usize;
        if (first..first + count).contains(&place(ground, goal, direction)) {
            return reach(goal);
        }
        let stop = moved(from, direction, count);
        if ground.open[ground.index(stop)] {
            reach(stop);
        }
    }

    /// Goes diagonally for as long as it can, with two straight runs from every cell.
    #[inline(always)]
    fn sweep(
        &self,
        ground: &Flat,
        mut at: Point,
        diagonal: Direction,
        goal: Point,
        reach: &mut impl FnMut(Point),
    ) {
        let (across, along) = parts(diagonal);
        while can_move(ground, ground.index(at), diagonal) {
            at = moved(at, diagonal, 1);
            if at == goal {
                return reach(goal);
            }
            self.run(ground, at, across, goal, reach);
            self.run(ground, at, along, goal, reach);
        }
    }

    /// Goes on from a jump point: straight ahead, and round each corner that it has just passed.
    #[inline(always)]
    fn turn(
        &self,
        ground: &Flat,
        from: Point,
        arrived: Direction,
        goal: Point,
        reach: &mut impl FnMut(Point),
    ) {
        self.run(ground, from, arrived, goal, reach);
        for (side, diagonal) in turns(arrived) {
            if has_passed_corner(ground, ground.index(from), arrived, side) {
                self.run(ground, from, side, goal, reach);
                self.sweep(ground, from, diagonal, goal, reach);
            }
        }
    }
}

impl Stride for Jumps {
    fn follow(
        &self,
        ground: &Flat,
        from: Point,
        parent: Point,
        goal: Point,
        mut reach: impl FnMut(Point),
    ) {
        if from == parent {
            for direction in Direction::ALL {
                match direction.is_diagonal() {
                    true => self.sweep(ground, from, direction, goal, &mut reach),
                    false => self.run(ground, from, direction, goal, &mut reach),
                }
            }
            return;
        }
        // Naming each direction lets the compiler make a copy of `turn` that is tailored to it.
        let is_across = from.x.abs_diff(parent.x) > from.y.abs_diff(parent.y);
        match (is_across, from.x > parent.x, from.y > parent.y) {
            (true, true, _) => self.turn(ground, from, Right, goal, &mut reach),
            (true, false, _) => self.turn(ground, from, Left, goal, &mut reach),
            (false, _, true) => self.turn(ground, from, Down, goal, &mut reach),
            (false, _, false) => self.turn(ground, from, Up, goal, &mut reach),
        }
    }
}

/// The two sides of a straight move, each with the diagonal between it and the move.
fn turns(direction: Direction) -> [(Direction, Direction); 2] {
    match direction {
        Right => [(Down, DownRight), (Up, UpRight)],
        Left => [(Down, DownLeft), (Up, UpLeft)],
        Down => [(Right, DownRight), (Left, DownLeft)],
        _ => [(Right, UpRight), (Left, UpLeft)],
    }
}

/// The two straight moves that add up to a diagonal one.
fn parts(diagonal: Direction) -> (Direction, Direction) {
    let (across, down) = diagonal.offset();
    (if across > 0 { Right } else { Left }, if down > 0 { Down } else { Up })
}

/// Is the cell to this side open, where one move earlier it was a wall?
#[inline(always)]
fn has_passed_corner(ground: &Flat, cell: usize, direction: Direction, side: Direction) -> bool {
    let beside = ground.step(cell, side);
    let earlier = ground.step(beside, direction.opposite());
    ground.open[beside] & !ground.open[earlier]
}

/// A cell's place among the bits for a direction. A move in that direction always adds 1.
#[inline(always)]
fn place(ground: &Flat, point: Point, direction: Direction) -> usize {
    let by_columns = (point.x + 1) * (ground.size.height + 2) + point.y + 1;
    match direction {
        Right => ground.index(point),
        Left => ground.cells() - ground.index(point),
        Down => by_columns,
        _ => ground.cells() - by_columns,
    }
}

fn stops(ground: &Flat, direction: Direction) -> Vec<u64> {
    let mut stops = vec![u64::MAX; ground.cells() / 64 + 1];
    let [(one_side, _), (other_side, _)] = turns(direction);
    for y in 0..ground.size.height {
        for x in 0..ground.size.width {
            let (cell, place) =
                (ground.index(Point { x, y }), place(ground, Point { x, y }, direction));
            let is_passed = ground.open[cell]
                & !has_passed_corner(ground, cell, direction, one_side)
                & !has_passed_corner(ground, cell, direction, other_side);
            stops[place / 64] ^= u64::from(is_passed) << (place % 64);
        }
    }
    stops
}
