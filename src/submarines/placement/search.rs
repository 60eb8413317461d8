//! Packing a crowded layer by backtracking.
//!
//! Take the first cell, in reading order, that is not yet settled. Either a piece starts there, or
//! it stays empty. Choose one, and go on to the next cell. The pieces leave only so many cells
//! over, so only so many may stay empty. At a dead end, undo the last choice and try another.
//!
//! ```text
//! A A A B        The ? is next. A submarine does not fit across,
//! C - ? B        so one goes down from there, or it is a second empty cell.
//! C . . B
//! C . . .
//! ```
//!
//! Many different starts leave the same ragged edge, so dead ends are memoized.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Failure, Layout, Request};
use crate::coordinates::{Point, Size};
use crate::submarines::shape::{Placement, Shape};

/// In what order the choices for a cell are tried.
#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    /// All at random, an empty cell too.
    Random,
    /// The pieces at random, and an empty cell only when none will do.
    PiecesFirst,
    /// Always the same order, which lines the pieces up in rows.
    Fixed,
}

/// Each attempt, with its number of steps. The later ones pack better, but are easier to predict.
const ATTEMPTS: [(Strategy, usize); 4] = [
    (Strategy::Random, 30_000),
    (Strategy::Random, 30_000),
    (Strategy::PiecesFirst, 100_000),
    (Strategy::Fixed, 400_000),
];

/// Finds a layout. The pieces must not have more cells than the board.
pub fn pack(size: Size, requests: &[Request], rng: &mut impl Rng) -> Result<Layout, Failure> {
    // A short row shows a dead end sooner, so a wide board is packed transposed.
    let is_transposed = size.width > size.height;
    let size = if is_transposed { Size::new(size.height, size.width) } else { size };
    let mut shapes = Vec::new();
    for (index, request) in requests.iter().enumerate() {
        for shape in request.piece.shapes() {
            shapes.push((index, if is_transposed { shape.transposed() } else { shape.clone() }));
        }
    }
    shapes.dedup();

    let upright = |point: Point| if is_transposed { Point::new(point.y, point.x) } else { point };
    let mut dead_ends = HashSet::new();
    for (strategy, steps) in ATTEMPTS {
        let choices =
            match Packing::new(size, requests, &shapes).run(strategy, steps, &mut dead_ends, rng) {
                Err(Failure::OutOfSteps) => continue,
                outcome => outcome?,
            };
        let mut layout = Layout::new();
        for choice in choices {
            if let Choice::Ship(index, placement) = choice {
                layout.push((requests[index].kind, placement.points().map(upright).collect()));
            }
        }
        return Ok(layout);
    }
    Err(Failure::OutOfSteps)
}

/// What becomes of a cell. A ship comes with the index of its request.
#[derive(Clone, Copy)]
enum Choice<'a> {
    Ship(usize, Placement<'a>),
    Empty(Point),
}

/// A layer that is partly packed.
struct Packing<'a> {
    size: Size,
    shapes: &'a [(usize, Shape)],
    /// The height of the tallest shape.
    tallest: usize,
    /// A number for each row, in which bit x is 1 once the cell in column x is settled.
    rows: Vec<u128>,
    /// The first row with a cell that is not settled.
    top: usize,
    ships_left: Vec<usize>,
    empties_left: usize,
}

impl<'a> Packing<'a> {
    fn new(size: Size, requests: &[Request], shapes: &'a [(usize, Shape)]) -> Packing<'a> {
        let needed: usize =
            requests.iter().map(|request| request.count * request.piece.area()).sum();
        Packing {
            size,
            shapes,
            tallest: shapes.iter().map(|(_, shape)| shape.size.height).max().unwrap_or(1),
            rows: vec![0; size.height],
            top: 0,
            ships_left: requests.iter().map(|request| request.count).collect(),
            empties_left: size.cells() - needed,
        }
    }

    /// Chooses and backtracks until every ship is placed, and returns the choices that stand.
    fn run(
        mut self,
        strategy: Strategy,
        steps: usize,
        dead_ends: &mut HashSet<u64>,
        rng: &mut impl Rng,
    ) -> Result<Vec<Choice<'a>>, Failure> {
        // Each choice that stands, with those that have not been tried in its place.
        let mut stack = Vec::new();
        let mut untried = self.choices(strategy, rng);
        for _ in 0..steps {
            if let Some(choice) = untried.pop() {
                self.apply(choice);
                stack.push((choice, untried));
                if self.ships_left.iter().all(|&left| left == 0) {
                    return Ok(stack.into_iter().map(|(choice, _)| choice).collect());
                }
                let is_dead_end = dead_ends.contains(&self.state_hash());
                untried = if is_dead_end { Vec::new() } else { self.choices(strategy, rng) };
            } else {
                dead_ends.insert(self.state_hash());
                let (choice, others) = stack.pop().ok_or(Failure::Impossible)?;
                self.undo(choice);
                untried = others;
            }
        }
        Err(Failure::OutOfSteps)
    }

    /// What can become of the next cell. The last in the list is tried first.
    fn choices(&self, strategy: Strategy, rng: &mut impl Rng) -> Vec<Choice<'a>> {
        let next = Point::new(self.rows[self.top].trailing_ones() as usize, self.top);
        let is_open = |point: Point| self.rows[point.y] & (1 << point.x) == 0;
        let mut choices = Vec::new();
        for (index, shape) in self.shapes.iter().filter(|(index, _)| self.ships_left[*index] > 0) {
            let placement = shape.placed_at(shape.points[0], next, self.size);
            if let Some(placement) = placement.filter(|placement| placement.points().all(is_open)) {
                choices.push((*index, placement));
            }
        }
        if strategy == Strategy::Fixed {
            choices.sort_by_key(|(_, placement)| {
                (placement.shape.points.len(), placement.shape.size.width)
            });
        } else {
            choices.shuffle(rng);
        }

        let mut choices: Vec<Choice> =
            choices.into_iter().map(|(index, placement)| Choice::Ship(index, placement)).collect();
        if self.empties_left > 0 {
            let ships: usize = self.ships_left.iter().sum();
            let empty_first = strategy == Strategy::Random
                && rng.random_range(0..self.empties_left + ships) < self.empties_left;
            choices.insert(if empty_first { choices.len() } else { 0 }, Choice::Empty(next));
        }
        choices
    }

    fn apply(&mut self, choice: Choice) {
        match choice {
            Choice::Ship(index, _) => self.ships_left[index] -= 1,
            Choice::Empty(_) => self.empties_left -= 1,
        }
        self.flip(choice);
    }

    fn undo(&mut self, choice: Choice) {
        match choice {
            Choice::Ship(index, _) => self.ships_left[index] += 1,
            Choice::Empty(_) => self.empties_left += 1,
        }
        self.flip(choice);
    }

    /// Settles the cells of a choice, or opens them again.
    fn flip(&mut self, choice: Choice) {
        let mut flip = |point: Point| {
            self.rows[point.y] ^= 1 << point.x;
            self.top = self.top.min(point.y);
        };
        match choice {
            Choice::Ship(_, placement) => placement.points().for_each(flip),
            Choice::Empty(point) => flip(point),
        }
        let full = (1 << self.size.width) - 1;
        while self.rows.get(self.top) == Some(&full) {
            self.top += 1;
        }
    }

    /// A hash of all that the rest of the search depends on. Among the few dead ends of one
    /// search, the chance that any two share a hash is less than one in a hundred million.
    fn state_hash(&self) -> u64 {
        let boundary = &self.rows[self.top..self.size.height.min(self.top + self.tallest)];
        let mut hasher = DefaultHasher::new();
        (self.top, boundary, &self.ships_left).hash(&mut hasher);
        hasher.finish()
    }
}
