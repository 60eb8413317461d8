//! Jump point search (Harabor and Grastien, 2011): `fast` with diagonal moves.
//!
//! An open area has a great many shortest paths, which differ only in the order of their moves. So
//! try one canonical order alone: diagonal first, and then straight. Such a path has reason to turn
//! again only where it has just passed the corner of a wall, which gives it a *forced neighbour*.
//! Those cells are the *jump points*, and no other cell but the goal joins the open list.
//!
//! ```text
//!   # # # # # . #       From S, go diagonally, and look along the row and the
//!   . . ↗ → → J #       column at each step. Only J is kept.
//!   . ↗ → → → → #
//!   S → → → → → #       Where a run to the right stops, in J's row:  0 0 0 0 0 1 1
//! ```
//!
//! Any shortest path can be put in canonical order at the same cost. So one always survives the
//! pruning, and the A* of [`diagonal`](super::diagonal) finds it.
//!
//! Looking along a row takes no loop over cells. One pass over the map sets a bit for each wall
//! and each jump point, and one instruction finds the next such bit among 64.

use std::sync::Arc;

use super::diagonal::{Successors, can_move, moved};
use super::padded_grid::PaddedGrid;
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

/// For each straight move, a bit for each cell at which a run of such moves stops.
#[derive(Clone)]
pub struct JumpPoints(Arc<[Vec<u64>; 4]>);

impl JumpPoints {
    pub fn new(grid: &PaddedGrid) -> JumpPoints {
        JumpPoints(Arc::new(Direction::STRAIGHT.map(|direction| stops(grid, direction))))
    }

    /// Scans straight on, to the goal, a jump point or a wall. It visits only the first two.
    #[inline(always)]
    fn jump_straight(
        &self,
        grid: &PaddedGrid,
        from: Point,
        direction: Direction,
        goal: Point,
        visit: &mut impl FnMut(Point),
    ) {
        let stops = &self.0[direction as usize];
        let first = bit_index(grid, from, direction) + 1;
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
        if (first..first + count).contains(&bit_index(grid, goal, direction)) {
            return visit(goal);
        }
        let stop = moved(from, direction, count);
        if grid.passable[grid.index(stop)] {
            visit(stop);
        }
    }

    /// Goes diagonally for as long as it can, with two straight jumps from every cell.
    #[inline(always)]
    fn jump_diagonal(
        &self,
        grid: &PaddedGrid,
        mut at: Point,
        diagonal: Direction,
        goal: Point,
        visit: &mut impl FnMut(Point),
    ) {
        let (horizontal, vertical) = straight_parts(diagonal);
        while can_move(grid, grid.index(at), diagonal) {
            at = moved(at, diagonal, 1);
            if at == goal {
                return visit(goal);
            }
            self.jump_straight(grid, at, horizontal, goal, visit);
            self.jump_straight(grid, at, vertical, goal, visit);
        }
    }

    /// Expands a jump point: straight ahead, and towards each of its forced neighbours.
    #[inline(always)]
    fn expand(
        &self,
        grid: &PaddedGrid,
        from: Point,
        arrived: Direction,
        goal: Point,
        visit: &mut impl FnMut(Point),
    ) {
        self.jump_straight(grid, from, arrived, goal, visit);
        for (side, diagonal) in sides(arrived) {
            if has_forced_neighbour(grid, grid.index(from), arrived, side) {
                self.jump_straight(grid, from, side, goal, visit);
                self.jump_diagonal(grid, from, diagonal, goal, visit);
            }
        }
    }
}

impl Successors for JumpPoints {
    fn for_each_successor(
        &self,
        grid: &PaddedGrid,
        from: Point,
        parent: Point,
        goal: Point,
        mut visit: impl FnMut(Point),
    ) {
        if from == parent {
            for direction in Direction::ALL {
                match direction.is_diagonal() {
                    true => self.jump_diagonal(grid, from, direction, goal, &mut visit),
                    false => self.jump_straight(grid, from, direction, goal, &mut visit),
                }
            }
            return;
        }
        // Naming each direction lets the compiler make a copy of `expand` that is tailored to it.
        let is_horizontal = from.x.abs_diff(parent.x) > from.y.abs_diff(parent.y);
        match (is_horizontal, from.x > parent.x, from.y > parent.y) {
            (true, true, _) => self.expand(grid, from, Right, goal, &mut visit),
            (true, false, _) => self.expand(grid, from, Left, goal, &mut visit),
            (false, _, true) => self.expand(grid, from, Down, goal, &mut visit),
            (false, _, false) => self.expand(grid, from, Up, goal, &mut visit),
        }
    }
}

/// The two sides of a straight move, each with the diagonal between it and the move.
fn sides(direction: Direction) -> [(Direction, Direction); 2] {
    match direction {
        Right => [(Down, DownRight), (Up, UpRight)],
        Left => [(Down, DownLeft), (Up, UpLeft)],
        Down => [(Right, DownRight), (Left, DownLeft)],
        _ => [(Right, UpRight), (Left, UpLeft)],
    }
}

/// The two straight moves that add up to a diagonal one.
fn straight_parts(diagonal: Direction) -> (Direction, Direction) {
    let (dx, dy) = diagonal.offset();
    (if dx > 0 { Right } else { Left }, if dy > 0 { Down } else { Up })
}

/// Is the cell to this side passable, where one move earlier it was a wall?
#[inline(always)]
fn has_forced_neighbour(
    grid: &PaddedGrid,
    cell: usize,
    direction: Direction,
    side: Direction,
) -> bool {
    let beside = grid.step(cell, side);
    let earlier = grid.step(beside, direction.opposite());
    grid.passable[beside] & !grid.passable[earlier]
}

/// A cell's index among the bits for a direction. A move in that direction always adds 1.
#[inline(always)]
fn bit_index(grid: &PaddedGrid, point: Point, direction: Direction) -> usize {
    let by_columns = (point.x + 1) * (grid.size.height + 2) + point.y + 1;
    match direction {
        Right => grid.index(point),
        Left => grid.cells() - grid.index(point),
        Down => by_columns,
        _ => grid.cells() - by_columns,
    }
}

fn stops(grid: &PaddedGrid, direction: Direction) -> Vec<u64> {
    let mut stops = vec![u64::MAX; grid.cells() / 64 + 1];
    let [(one_side, _), (other_side, _)] = sides(direction);
    for y in 0..grid.size.height {
        for x in 0..grid.size.width {
            let (cell, bit_index) =
                (grid.index(Point { x, y }), bit_index(grid, Point { x, y }, direction));
            let is_skipped = grid.passable[cell]
                & !has_forced_neighbour(grid, cell, direction, one_side)
                & !has_forced_neighbour(grid, cell, direction, other_side);
            stops[bit_index / 64] ^= u64::from(is_skipped) << (bit_index % 64);
        }
    }
    stops
}
