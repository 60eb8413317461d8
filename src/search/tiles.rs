//! A* on 64 cells at a time. This is `fast` where walls are scattered, and rooms would be tiny.
//!
//! ```text
//!   reached      free        one step right and down      A tile of 8 × 8 cells is one `u64`,
//!   1 0 0 0     0 1 1 1              1 1 0 0              a bit for each cell. To shift it by
//!   1 0 0 0     0 0 1 1              1 0 0 0              1 moves every cell right, and by 8
//!   0 0 0 0     1 1 0 1              1 0 0 0              down. `&` then takes out the walls.
//! ```
//!
//! The rounds are those of [`astar`](super::astar). No cell remembers its parent, only whether its
//! round was odd or even, which is enough to find the way back.

use std::sync::Arc;

use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::distance;
use crate::grid::Grid;
use crate::path::Direction::{self, *};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Some cells of the tile in this column and row of tiles.
#[derive(Clone, Copy)]
struct Cells {
    column: u32,
    row: u32,
    bits: u64,
}

impl Cells {
    /// One cell. There is a border of wall, one tile thick.
    fn one(point: Point) -> Cells {
        let (x, y) = (point.x as u32 + 8, point.y as u32 + 8);
        Cells { column: x / 8, row: y / 8, bits: 1 << (y % 8 * 8 + x % 8) }
    }

    /// Where a move takes those of the cells that it takes over the edge, into the next tile.
    fn spill(self, direction: Direction) -> Cells {
        let Cells { column, row, bits } = self;
        match direction {
            Right => Cells { column: column + 1, row, bits: (bits & RIGHT_EDGE) >> 7 },
            Left => Cells { column: column - 1, row, bits: (bits & LEFT_EDGE) << 7 },
            Down => Cells { column, row: row + 1, bits: bits >> 56 },
            _ => Cells { column, row: row - 1, bits: bits << 56 },
        }
    }
}

/// Where a move right, left, down or up takes the cells that may make it, within their tile.
fn spread(bits: u64, [right, left, down, up]: [u64; 4]) -> u64 {
    let across = (bits & (right & !RIGHT_EDGE)) << 1 | (bits & (left & !LEFT_EDGE)) >> 1;
    across | (bits & down) << 8 | (bits & up) >> 8
}

/// The cells of a tile from which a move right, left, down or up leads towards the goal.
fn towards(goal: Point, tile: Cells) -> [u64; 4] {
    let before = |line: usize, tile: u32| (line + 8).saturating_sub(8 * tile as usize).min(8);
    let columns = |x| ((1 << before(x, tile.column)) - 1) * LEFT_EDGE;
    let rows = |y| ((1_u128 << (8 * before(y, tile.row))) - 1) as u64;
    [columns(goal.x), !columns(goal.x + 1), rows(goal.y), !rows(goal.y + 1)]
}

#[derive(Clone)]
pub struct Tiles {
    columns: usize,
    open: Arc<[u64]>,
    /// For each tile, the cells reached in even rounds and those reached in odd ones.
    reached: Vec<[u64; 2]>,
    waiting: Vec<Cells>,
    taken: Vec<Cells>,
}

impl Tiles {
    pub fn new(open: &Grid<bool>) -> Tiles {
        let [columns, rows] = [open.size().width, open.size().height].map(|n| n.div_ceil(8) + 2);
        let mut tiles = vec![0; columns * rows];
        for (y, row) in open.rows().enumerate() {
            for (tile, eight) in tiles[(y / 8 + 1) * columns + 1..].iter_mut().zip(row.chunks(8)) {
                let bits = eight.iter().rfold(0, |bits, &is_open| bits << 1 | u64::from(is_open));
                *tile |= bits << (y % 8 * 8);
            }
        }
        let reached = vec![[0; 2]; tiles.len()];
        Tiles { columns, open: tiles.into(), reached, waiting: Vec::new(), taken: Vec::new() }
    }

    fn index(&self, cells: Cells) -> usize {
        cells.row as usize * self.columns + cells.column as usize
    }

    /// The cells of this tile that are open and not yet reached.
    fn free(&self, cells: Cells) -> u64 {
        let [even, odd] = self.reached[self.index(cells)];
        self.open[self.index(cells)] & !(even | odd)
    }

    #[inline(always)]
    fn offer(&mut self, cells: Cells) {
        if cells.bits & self.free(cells) != 0 {
            self.waiting.push(cells);
        }
    }

    /// Takes all that moves towards the goal can reach, and says whether that includes the goal.
    fn take_round(&mut self, goal: Point, parity: usize) -> bool {
        let target = Cells::one(goal);
        while let Some(mut cells) = self.waiting.pop() {
            let (tile, free) = (self.index(cells), self.free(cells));
            let mut newest = cells.bits & free;
            if newest == 0 {
                continue;
            }
            let allowed = towards(goal, cells);
            cells.bits = 0;
            while newest != cells.bits {
                cells.bits = newest;
                newest |= spread(newest, allowed) & free;
            }
            self.reached[tile][parity] |= cells.bits;
            self.taken.push(cells);
            if tile == self.index(target) && cells.bits & target.bits != 0 {
                return true;
            }
            // The last one offered is taken first, so the longer gap is closed first.
            let across = cells.spill(if cells.column < target.column { Right } else { Left });
            let along = cells.spill(if cells.row < target.row { Down } else { Up });
            let gaps = [cells.column.abs_diff(target.column), cells.row.abs_diff(target.row)];
            let (short, long) = if gaps[0] < gaps[1] { (across, along) } else { (along, across) };
            if gaps[0].min(gaps[1]) > 0 {
                self.offer(short);
            }
            if gaps[0].max(gaps[1]) > 0 {
                self.offer(long);
            }
        }
        false
    }

    /// Searches round by round, and gives the parity of the round that reaches the goal.
    fn search(&mut self, start: Point, goal: Point) -> Option<usize> {
        self.waiting.clear();
        self.waiting.push(Cells::one(start));
        let mut parity = 0;
        while !self.waiting.is_empty() {
            let round = self.taken.len();
            if self.take_round(goal, parity) {
                return Some(parity);
            }
            for place in round..self.taken.len() {
                let cells = self.taken[place];
                for direction in Direction::STRAIGHT {
                    self.offer(cells.spill(direction));
                }
                self.offer(Cells { bits: spread(cells.bits, [u64::MAX; 4]), ..cells });
            }
            parity = 1 - parity;
        }
        None
    }

    /// Walks back from the goal. A cell's parent is either further from the goal and of the same
    /// round, or nearer and of the round before.
    fn trace(&self, start: Point, goal: Point, mut parity: usize) -> Vec<Direction> {
        let mut moves = Vec::with_capacity(distance::city_blocks(start, goal) + 64);
        let [start, goal] = [start, goal].map(|point| (point.x + 8, point.y + 8));
        let (mut x, mut y) = goal;
        while (x, y) != start {
            let parents = [
                (Right, x - 1, y, x > goal.0),
                (Left, x + 1, y, x < goal.0),
                (Down, x, y - 1, y > goal.1),
                (Up, x, y + 1, y < goal.1),
            ];
            for (direction, from_x, from_y, is_nearer) in parents {
                let round = parity ^ usize::from(is_nearer);
                let tile = self.reached[from_y / 8 * self.columns + from_x / 8][round];
                if tile >> (from_y % 8 * 8 + from_x % 8) & 1 == 1 {
                    moves.push(direction);
                    (x, y, parity) = (from_x, from_y, round);
                    break;
                }
            }
        }
        moves.reverse();
        moves
    }
}

impl Engine for Tiles {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let moves = self.search(start, goal).map(|parity| self.trace(start, goal, parity));
        let looked_at = self.taken.len();
        while let Some(cells) = self.taken.pop() {
            let tile = self.index(cells);
            self.reached[tile] = [0; 2];
        }
        Answer { moves, looked_at }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}
