//! The map as a graph with a node for each cell, for any costs and either kind of moves.
//!
//! Where all cells cost the same, a great many shortest paths with diagonal moves differ only in
//! the order of their moves. The *canonical ordering* of jump point search (Harabor and Grastien,
//! 2011; Sturtevant and Rabin, 2016) tries one order alone: diagonal first, and then straight.
//!
//! ```text
//!   . ↑ ↗        . . .        # ↑ ↗      After a diagonal move, go on, or take one of its parts.
//!   . ↗ →        → → →        → → →      After a straight move, go on. Turn as well only round
//!   ↗ . .        . . .        . . .      the corner of a wall, to a *forced neighbour*.
//! ```
//!
//! Each move that is left out leads to a cell which the cell before can reach at no more cost, and
//! with its diagonal move no later. So a shortest path always survives.

use super::Moves;
use super::astar::{Graph, Node};
use super::metric::{Metric, SmallPoint};
use super::padded_grid::{PaddedGrid, WALL};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};

/// For each cell, a bit for each move that can be made from it.
#[derive(Clone)]
pub struct LegalMoves {
    pub moves: Moves,
    masks: Vec<u8>,
}

impl LegalMoves {
    pub fn new(grid: &PaddedGrid, moves: Moves) -> LegalMoves {
        let mut masks = vec![0; grid.cells()];
        for &direction in moves.directions() {
            // This is `can_move`, in a form that the compiler turns into SIMD instructions.
            let (dx, dy) = direction.offset();
            let sides = grid.shifted(dx, 0).iter().zip(grid.shifted(0, dy));
            let ahead = masks[grid.stride + 1..].iter_mut().zip(grid.shifted(dx, dy));
            for ((mask, &ahead), (&a, &b)) in ahead.zip(sides) {
                *mask |= if ahead.min(a).min(b) == WALL { 0 } else { bit(direction) };
            }
        }
        LegalMoves { moves, masks }
    }

    /// Follows a change to one cell.
    pub fn update(&mut self, grid: &PaddedGrid, changed: usize) {
        let around = Direction::ALL.map(|direction| grid.step(changed, direction));
        for cell in around.into_iter().chain([changed]).filter(|&cell| grid.costs[cell] != WALL) {
            let legal = self.moves.directions().iter().filter(|&&way| grid.can_move(cell, way));
            self.masks[cell] = legal.map(|&direction| bit(direction)).sum();
        }
    }
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// The canonical moves, by the move that came before and the mask of the legal ones.
static CANONICAL: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        table[index / 256][index % 256] = canonical(Direction::ALL[index / 256], index as u8);
        index += 1;
    }
    table
};

const fn canonical(arrived: Direction, legal: u8) -> u8 {
    /// A turn to this side, if there is a wall to keep the diagonal move back from being legal.
    const fn forced(legal: u8, back: Direction, side: Direction, ahead: Direction) -> u8 {
        if legal & bit(back) == 0 { bit(side) | bit(ahead) } else { 0 }
    }
    let turns = match arrived {
        Right => forced(legal, UpLeft, Up, UpRight) | forced(legal, DownLeft, Down, DownRight),
        Left => forced(legal, UpRight, Up, UpLeft) | forced(legal, DownRight, Down, DownLeft),
        Down => forced(legal, UpLeft, Left, DownLeft) | forced(legal, UpRight, Right, DownRight),
        Up => forced(legal, DownLeft, Left, UpLeft) | forced(legal, DownRight, Right, UpRight),
        DownRight => bit(Down) | bit(Right),
        UpLeft => bit(Up) | bit(Left),
        DownLeft => bit(Down) | bit(Left),
        UpRight => bit(Up) | bit(Right),
    };
    legal & (bit(arrived) | turns)
}

/// A move costs what the cell that it enters costs. With `REVERSED`, every edge is turned round, so
/// that a search from the goal finds the costs of getting to it.
pub struct CellGraph<'a, const REVERSED: bool> {
    grid: &'a PaddedGrid,
    legal: &'a LegalMoves,
    metric: Metric,
    is_canonical: bool,
    /// For each move, what it adds to a cell's index, to x and to y.
    offsets: [(i32, i16, i16); 8],
}

impl<'a, const REVERSED: bool> CellGraph<'a, REVERSED> {
    pub fn new(grid: &'a PaddedGrid, legal: &'a LegalMoves) -> Self {
        let is_canonical = legal.moves == Moves::Diagonal && grid.is_uniform();
        let offsets = Direction::ALL.map(|direction| {
            let (dx, dy) = direction.offset();
            (grid.step(0, direction) as i32, dx as i16, dy as i16)
        });
        CellGraph { grid, legal, metric: Metric::new(legal.moves), is_canonical, offsets }
    }

    pub fn node(&self, point: Point) -> Node {
        Node { index: self.grid.index(point) as u32, at: SmallPoint::new(point) }
    }
}

impl<const REVERSED: bool> Graph for CellGraph<'_, REVERSED> {
    /// The move that led here.
    type Parent = Option<Direction>;

    fn nodes(&self) -> usize {
        self.grid.cells()
    }

    fn min_edge(&self) -> u64 {
        self.grid.min_cost() * self.metric.straight
    }

    #[inline(always)]
    fn for_each_edge(
        &self,
        from: Node,
        arrived: Option<Direction>,
        mut visit: impl FnMut(Node, u64, Option<Direction>),
    ) {
        let legal = self.legal.masks[from.index as usize];
        let mut mask = match arrived {
            Some(arrived) if self.is_canonical => CANONICAL[arrived as usize][usize::from(legal)],
            Some(arrived) => legal & !bit(arrived.opposite()),
            None => legal,
        };
        while mask != 0 {
            let direction = Direction::ALL[mask.trailing_zeros() as usize];
            mask &= mask - 1;
            let (step, dx, dy) = self.offsets[direction as usize];
            let at = SmallPoint { x: from.at.x + dx, y: from.at.y + dy };
            let next = Node { index: from.index.wrapping_add_signed(step), at };
            let entered = if REVERSED { from } else { next };
            let cost = u64::from(self.grid.costs[entered.index as usize]);
            visit(next, cost * self.metric.of(direction), Some(direction));
        }
    }
}
