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
use super::metric::{MOVE, Metric, SmallPoint};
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
                *mask |= if ahead.min(a).min(b) == WALL { 0 } else { direction.bit() };
            }
        }
        LegalMoves { moves, masks }
    }

    /// Follows a change to one cell.
    pub fn update(&mut self, grid: &PaddedGrid, changed: usize) {
        let around = Direction::ALL.map(|direction| grid.step(changed, direction));
        for cell in around.into_iter().chain([changed]).filter(|&cell| grid.costs[cell] != WALL) {
            let legal = self.moves.directions().iter().filter(|&&way| grid.can_move(cell, way));
            self.masks[cell] = legal.map(|&direction| direction.bit()).sum();
        }
    }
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
        if legal & back.bit() == 0 { side.bit() | ahead.bit() } else { 0 }
    }
    let turns = match arrived {
        Right => forced(legal, UpLeft, Up, UpRight) | forced(legal, DownLeft, Down, DownRight),
        Left => forced(legal, UpRight, Up, UpLeft) | forced(legal, DownRight, Down, DownLeft),
        Down => forced(legal, UpLeft, Left, DownLeft) | forced(legal, UpRight, Right, DownRight),
        Up => forced(legal, DownLeft, Left, UpLeft) | forced(legal, DownRight, Right, UpRight),
        DownRight => Down.bit() | Right.bit(),
        UpLeft => Up.bit() | Left.bit(),
        DownLeft => Down.bit() | Left.bit(),
        UpRight => Up.bit() | Right.bit(),
    };
    legal & (arrived.bit() | turns)
}

/// How many halves of an edge's cost come from the cell left, and how many from the one entered.
pub type Weights = [u64; 2];

/// As the rules say.
pub const ENTERED: Weights = [0, 2];
/// With these, a search from the goal finds the costs of getting there.
pub const LEFT: Weights = [2, 0];
/// The same both ways. With straight moves, that adds the same amount to every path between two
/// cells, so the cheapest stays the cheapest.
pub const MEAN: Weights = [1, 1];

pub struct CellGraph<'a> {
    grid: &'a PaddedGrid,
    legal: &'a LegalMoves,
    is_canonical: bool,
    halves: Weights,
    /// The lengths of the moves. For the canonical ordering, they include the cost of every cell.
    metric: Metric,
}

impl<'a> CellGraph<'a> {
    pub fn new(grid: &'a PaddedGrid, legal: &'a LegalMoves, halves: Weights) -> Self {
        let is_canonical = legal.moves == Moves::Diagonal && grid.is_uniform();
        let metric = Metric::new(legal.moves).times(if is_canonical { grid.min_cost() } else { 1 });
        CellGraph { grid, legal, is_canonical, halves, metric }
    }

    pub fn node(&self, point: Point) -> Node {
        Node { index: self.grid.index(point) as u32, at: SmallPoint::new(point) }
    }
}

impl Graph for CellGraph<'_> {
    /// The move that led here.
    type Parent = Option<Direction>;

    fn min_edge(&self) -> u64 {
        self.grid.min_cost() * MOVE
    }

    #[inline(always)]
    fn for_each_edge(
        &self,
        from: Node,
        arrived: Option<Direction>,
        mut visit: impl FnMut(Node, u64, Option<Direction>),
    ) {
        let legal = self.legal.masks[from.index as usize];
        let mask = match arrived {
            Some(arrived) if self.is_canonical => CANONICAL[arrived as usize][usize::from(legal)],
            Some(arrived) => legal & !arrived.opposite().bit(),
            None => legal,
        };
        let cost = |node: Node| u64::from(self.grid.costs[node.index as usize]);
        for_each_move(
            mask,
            #[inline(always)]
            |direction| {
                let (dx, dy) = direction.offset();
                let at = SmallPoint { x: from.at.x + dx as i16, y: from.at.y + dy as i16 };
                let next =
                    Node { index: self.grid.step(from.index as usize, direction) as u32, at };
                let mut edge = self.metric.of(direction);
                if !self.is_canonical {
                    edge = edge * (self.halves[0] * cost(from) + self.halves[1] * cost(next)) / 2;
                }
                visit(next, edge, Some(direction));
            },
        );
    }
}

/// Naming each move, and not looping over them, lets the compiler tailor a copy of `visit` to it.
#[inline(always)]
fn for_each_move(mask: u8, mut visit: impl FnMut(Direction)) {
    macro_rules! try_moves {
        ($($direction:ident),*) => {
            $(if mask & $direction.bit() != 0 { visit($direction) })*
        };
    }
    try_moves!(Right, Left, Down, Up, DownRight, UpLeft, DownLeft, UpRight);
}
