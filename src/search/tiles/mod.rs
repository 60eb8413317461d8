//! A* on 64 cells at a time. This is `fast` where walls are scattered, and rooms would be tiny.
//!
//! ```text
//!   +---+---+---+      The map is cut into tiles of 8 × 8 cells. The search fills as much of
//!   | S → → |   |      a tile as it can, with the few instructions in `cells`, and then spills
//!   +---+-↓-+---+      over into the next tiles on the way to the goal.
//!   |   | → → G |
//!   +---+---+---+
//! ```
//!
//! The rounds are those of [`astar`](super::astar). No cell remembers its parent, only whether its
//! round was odd or even, which is enough to find the way back.

mod cells;

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::distance;
use crate::grid::Grid;
use crate::path::Direction::{self, *};
use cells::{ANY_WAY, Cells, fill, spread, towards};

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
            if cells.bits & free == 0 {
                continue;
            }
            cells.bits = fill(cells.bits, towards(goal, cells), free);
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

    /// Floods out from the goal, every way at once. Does that end without meeting the search?
    fn is_cut_off(&self, goal: Point) -> bool {
        let mut dry = self.open.to_vec();
        let mut waiting = VecDeque::from([Cells::one(goal)]);
        while let Some(mut cells) = waiting.pop_front() {
            let tile = self.index(cells);
            cells.bits = fill(cells.bits, ANY_WAY, dry[tile]);
            if cells.bits & !self.free(cells) != 0 {
                return false;
            }
            if cells.bits != 0 {
                dry[tile] &= !cells.bits;
                waiting.extend(Direction::STRAIGHT.map(|direction| cells.spill(direction)));
            }
        }
        true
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
            // Rounds are a slow way to learn that there is no path. So a long search asks, once.
            if (round..self.taken.len()).contains(&self.open.len()) && self.is_cut_off(goal) {
                return None;
            }
            for place in round..self.taken.len() {
                let cells = self.taken[place];
                for direction in Direction::STRAIGHT {
                    self.offer(cells.spill(direction));
                }
                self.offer(Cells { bits: spread(cells.bits, ANY_WAY), ..cells });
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
