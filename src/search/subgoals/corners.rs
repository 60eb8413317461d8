//! The corners of a map, and those that can be reached directly from a cell.
//!
//! ```text
//!   . . . . C # # # #      A corner (C) is an open cell that touches a wall by its diagonal alone.
//!   . . ↗ → # # # # #      From S, go along a diagonal, and look along the row at each step, as
//!   . ↗ → C . . . . C      far as a wall or a corner. No later look need go as far. So between S
//!   S → → → → → → → →      and each corner found lies a parallelogram with neither in it.
//! ```
//!
//! Without diagonal moves, go along a row and look along the columns, and the shape is a rectangle.
//! A look takes no loop: each cell stores its *clearance* in the four straight directions.

use std::hint::select_unpredictable;

use super::heading::{self, Headings};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};
use crate::search::Moves;
use crate::search::astar::Node;
use crate::search::bit_grid::pack;
use crate::search::metric::SmallPoint;
use crate::search::padded_grid::{PaddedGrid, WALL};
use crate::search::path_builder::{moved, runs};

/// A clearance is twice the number of clear cells, plus 1 if a corner comes next and not a wall.
/// One of 254 or more says only that 127 cells are clear.
const LONG: u8 = 254;

/// Where a cell's clearances have that of each straight move.
const SIDES: [usize; 4] = [0, 2, 1, 3];

pub struct Corners {
    pub moves: Moves,
    /// To the right, down, left and up.
    clearances: Vec<[u8; 4]>,
    /// What a move in each of those directions adds to a cell's index.
    steps: [usize; 4],
    /// A bit for each corner, in words that each say how many corners come before them.
    ranks: Vec<(u64, u32)>,
    pub points: Vec<SmallPoint>,
}

impl Corners {
    /// Finds the corners, unless there are more than `limit`.
    pub fn new(grid: &PaddedGrid, moves: Moves, limit: usize) -> Option<Corners> {
        let mut is_corner = vec![0; grid.cells().next_multiple_of(64)];
        for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let cells = is_corner[grid.stride + 1..].iter_mut().zip(grid.shifted(0, 0));
            let sides = grid.shifted(dx, 0).iter().zip(grid.shifted(0, dy));
            for (((flag, &cell), (&a, &b)), &ahead) in cells.zip(sides).zip(grid.shifted(dx, dy)) {
                *flag |= u8::from((ahead == WALL) & (cell.min(a).min(b) != WALL));
            }
        }
        let (mut ranks, mut points) = (Vec::with_capacity(is_corner.len() / 64), Vec::new());
        for (first, flags) in (0..).step_by(64).zip(is_corner.as_chunks::<64>().0) {
            let mut bits = pack(flags);
            ranks.push((bits, points.len() as u32));
            while bits != 0 {
                points.push(SmallPoint::new(grid.point(first + bits.trailing_zeros() as usize)));
                bits &= bits - 1;
            }
            if points.len() > limit {
                return None;
            }
        }
        let steps = [Right, Down, Left, Up].map(|direction| grid.step(0, direction));
        Some(Corners { moves, clearances: clearances(grid, &is_corner), steps, ranks, points })
    }

    /// The index of a cell, as in the map.
    pub fn cell(&self, at: SmallPoint) -> usize {
        (at.y as usize + 1) * self.steps[1] + at.x as usize + 1
    }

    /// The corner on this cell, if there is one.
    #[inline(always)]
    pub fn at(&self, cell: usize) -> Option<Node> {
        (self.ranks[cell / 64].0 >> (cell % 64) & 1 == 1).then(|| self.node(cell))
    }

    #[inline(always)]
    fn node(&self, corner: usize) -> Node {
        let (bits, before) = self.ranks[corner / 64];
        let index = before + (bits << (63 - corner % 64)).count_ones() - 1;
        Node { index, at: self.points[index as usize] }
    }

    /// Calls `visit` with each corner that can be reached directly on one of these headings, and
    /// with its heading.
    #[inline(always)]
    pub fn for_each_in_reach(
        &self,
        from: usize,
        headings: Headings,
        mut visit: impl FnMut(Node, u32),
    ) {
        let mut visit = |corner, heading| {
            if headings & heading::single(heading) != 0 {
                visit(corner, heading);
            }
        };
        let mut limits = [usize::MAX; 4];
        for (side, limit) in limits.iter_mut().enumerate() {
            *limit = self.look(from, side, *limit, 4 * side, &mut visit);
        }
        for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            if headings & 0b1110 << (4 * a) == 0 {
                continue;
            }
            let (mut cell, mut limit_a, mut limit_b) = (from, limits[a], limits[b]);
            if self.moves == Moves::Straight {
                while limit_a > 0 && limit_b > 0 {
                    (cell, limit_a) = (cell.wrapping_add(self.steps[a]), limit_a - 2);
                    limit_b = self.look(cell, b, limit_b, 4 * a + 2, &mut visit);
                }
                continue;
            }
            while self.clearances[cell][a] != 0 && self.clearances[cell][b] != 0 {
                let beside = cell.wrapping_add(self.steps[a]);
                cell = beside.wrapping_add(self.steps[b]);
                if self.clearances[beside][b] < 2 {
                    self.look(beside, b, 2, 4 * a + 2, &mut visit);
                    break;
                }
                limit_a = self.look(cell, a, limit_a, 4 * a + 1, &mut visit);
                limit_b = self.look(cell, b, limit_b, 4 * a + 3, &mut visit);
            }
        }
    }

    /// Visits the next corner on this side, if its clearance is under `limit`. Gives the new limit.
    #[inline(always)]
    fn look(
        &self,
        from: usize,
        side: usize,
        limit: usize,
        heading: usize,
        visit: &mut impl FnMut(Node, u32),
    ) -> usize {
        let ahead = |cells: usize| from.wrapping_add(cells.wrapping_mul(self.steps[side]));
        let mut last = self.clearances[from][side];
        let mut clearance = usize::from(last);
        while last >= LONG && clearance < limit {
            last = self.clearances[ahead(clearance / 2)][side];
            clearance = (clearance & !1) + usize::from(last);
        }
        if select_unpredictable(clearance % 2 == 1, clearance, usize::MAX) < limit {
            visit(self.node(ahead(clearance / 2 + 1)), heading as u32);
        }
        limit.min(clearance & !1)
    }

    /// Can the two runs from one cell to the other be walked? Then no path is shorter.
    pub fn is_direct(&self, grid: &PaddedGrid, from: Point, to: Point) -> bool {
        let [(first, count), (second, rest)] = runs(self.moves, from, to);
        let after = |count| grid.index(moved(from, first, count));
        let side = |way: Direction| SIDES[way as usize];
        let is_clear = |cell, way, n| self.look(cell, side(way), 2 * n, 0, &mut |_, _| {}) == 2 * n;
        let can_turn = match self.moves {
            Moves::Straight => is_clear(after(0), first, count),
            Moves::Diagonal => (0..count).all(|step| grid.can_move(after(step), first)),
        };
        can_turn && is_clear(after(count), second, rest)
    }

    /// The corner on this cell, or else the one at which straight moves from it end.
    pub fn first(&self, from: usize, direction: Direction) -> Option<Node> {
        let (side, mut ahead) = (SIDES[direction as usize], None);
        self.look(from, side, usize::MAX, 0, &mut |corner, _| ahead = Some(corner));
        self.at(from).or(ahead)
    }
}

/// A cell's clearance follows from that of the next cell, so two passes find them all.
fn clearances(grid: &PaddedGrid, is_corner: &[u8]) -> Vec<[u8; 4]> {
    let before = |next: usize, clearance: u8| {
        let is_stop = (grid.costs[next] == WALL) | (is_corner[next] == 1);
        select_unpredictable(is_stop, is_corner[next], clearance.saturating_add(2))
    };
    let mut all = vec![[0; 4]; grid.cells()];
    let inside = grid.stride..grid.cells() - grid.stride;
    let (mut left, mut right) = (0, 0);
    for cell in inside.clone() {
        left = before(cell - 1, left);
        (all[cell][2], all[cell][3]) =
            (left, before(cell - grid.stride, all[cell - grid.stride][3]));
    }
    for cell in inside.rev() {
        right = before(cell + 1, right);
        (all[cell][0], all[cell][1]) =
            (right, before(cell + grid.stride, all[cell + grid.stride][1]));
    }
    all
}
