//! Packing a crowded layer by backtracking.
//!
//! Take the first cell, in reading order, that is not yet settled. Either a piece starts there, or
//! it stays a gap. Choose one, and go on to the next cell. The pieces leave only so many cells
//! over, so only so many gaps are allowed. At a dead end, take back the last choice and try another.
//!
//! ```text
//! A A A B        The ? is next. A submarine does not fit across,
//! C - ? B        so one goes down from there, or it is a second gap.
//! C . . B
//! C . . .
//! ```
//!
//! Many different starts leave the same ragged edge, so dead ends are remembered.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Failure, Layout, Order};
use crate::coordinates::{Point, Size};
use crate::submarines::shape::{Place, Shape};

/// In what order the choices for a cell are tried.
#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// All at random, gaps too.
    Loose,
    /// The pieces at random, and a gap only when none will do.
    Snug,
    /// Always the same order, which lines the pieces up in rows.
    Tidy,
}

/// Each attempt, with its number of steps. The later ones pack better, but are easier to guess.
const ATTEMPTS: [(Manner, usize); 4] = [
    (Manner::Loose, 30_000),
    (Manner::Loose, 30_000),
    (Manner::Snug, 100_000),
    (Manner::Tidy, 400_000),
];

/// Finds a layout. The pieces must not have more cells than the board.
pub fn pack(size: Size, orders: &[Order], rng: &mut impl Rng) -> Result<Layout, Failure> {
    // A short row shows a dead end sooner, so a wide board is packed on its side.
    let on_its_side = size.width > size.height;
    let size = if on_its_side { Size::new(size.height, size.width) } else { size };
    let mut shapes = Vec::new();
    for (index, order) in orders.iter().enumerate() {
        for shape in order.piece.shapes() {
            shapes.push((index, if on_its_side { shape.transposed() } else { shape.clone() }));
        }
    }
    shapes.dedup();

    let upright = |point: Point| if on_its_side { Point::new(point.y, point.x) } else { point };
    let mut dead_ends = HashSet::new();
    for (manner, steps) in ATTEMPTS {
        let choices =
            match Packing::new(size, orders, &shapes).run(manner, steps, &mut dead_ends, rng) {
                Err(Failure::OutOfSteps) => continue,
                outcome => outcome?,
            };
        let mut layout = Layout::new();
        for choice in choices {
            if let Choice::Ship(index, place) = choice {
                layout.push((orders[index].kind, place.points().map(upright).collect()));
            }
        }
        return Ok(layout);
    }
    Err(Failure::OutOfSteps)
}

/// What becomes of a cell. A ship comes with the index of its order.
#[derive(Clone, Copy)]
enum Choice<'a> {
    Ship(usize, Place<'a>),
    Gap(Point),
}

/// A layer that is partly packed.
struct Packing<'a> {
    size: Size,
    shapes: &'a [(usize, Shape)],
    /// The height of the tallest shape.
    reach: usize,
    /// A number for each row, in which bit x is 1 once the cell in column x is settled.
    rows: Vec<u128>,
    /// The first row with a cell that is not settled.
    top: usize,
    ships_left: Vec<usize>,
    gaps_left: usize,
}

impl<'a> Packing<'a> {
    fn new(size: Size, orders: &[Order], shapes: &'a [(usize, Shape)]) -> Packing<'a> {
        let needed: usize = orders.iter().map(|order| order.count * order.piece.area()).sum();
        Packing {
            size,
            shapes,
            reach: shapes.iter().map(|(_, shape)| shape.size.height).max().unwrap_or(1),
            rows: vec![0; size.height],
            top: 0,
            ships_left: orders.iter().map(|order| order.count).collect(),
            gaps_left: size.cells() - needed,
        }
    }

    /// Chooses and takes back until every ship is placed, and returns the choices that stand.
    fn run(
        mut self,
        manner: Manner,
        steps: usize,
        dead_ends: &mut HashSet<u64>,
        rng: &mut impl Rng,
    ) -> Result<Vec<Choice<'a>>, Failure> {
        // Each choice that stands, with those that have not been tried in its place.
        let mut trail = Vec::new();
        let mut untried = self.choices(manner, rng);
        for _ in 0..steps {
            if let Some(choice) = untried.pop() {
                self.make(choice);
                trail.push((choice, untried));
                if self.ships_left.iter().all(|&left| left == 0) {
                    return Ok(trail.into_iter().map(|(choice, _)| choice).collect());
                }
                let is_hopeless = dead_ends.contains(&self.fingerprint());
                untried = if is_hopeless { Vec::new() } else { self.choices(manner, rng) };
            } else {
                dead_ends.insert(self.fingerprint());
                let (choice, others) = trail.pop().ok_or(Failure::Impossible)?;
                self.take_back(choice);
                untried = others;
            }
        }
        Err(Failure::OutOfSteps)
    }

    /// What can become of the next cell. The last in the list is tried first.
    fn choices(&self, manner: Manner, rng: &mut impl Rng) -> Vec<Choice<'a>> {
        let next = Point::new(self.rows[self.top].trailing_ones() as usize, self.top);
        let is_open = |point: Point| self.rows[point.y] & (1 << point.x) == 0;
        let mut choices = Vec::new();
        for (index, shape) in self.shapes.iter().filter(|(index, _)| self.ships_left[*index] > 0) {
            let place = shape.laid(shape.points[0], next, self.size);
            if let Some(place) = place.filter(|place| place.points().all(is_open)) {
                choices.push((*index, place));
            }
        }
        if manner == Manner::Tidy {
            choices.sort_by_key(|(_, place)| (place.shape.points.len(), place.shape.size.width));
        } else {
            choices.shuffle(rng);
        }

        let mut choices: Vec<Choice> =
            choices.into_iter().map(|(index, place)| Choice::Ship(index, place)).collect();
        if self.gaps_left > 0 {
            let ships: usize = self.ships_left.iter().sum();
            let gap_first = manner == Manner::Loose
                && rng.random_range(0..self.gaps_left + ships) < self.gaps_left;
            choices.insert(if gap_first { choices.len() } else { 0 }, Choice::Gap(next));
        }
        choices
    }

    fn make(&mut self, choice: Choice) {
        match choice {
            Choice::Ship(index, _) => self.ships_left[index] -= 1,
            Choice::Gap(_) => self.gaps_left -= 1,
        }
        self.flip(choice);
    }

    fn take_back(&mut self, choice: Choice) {
        match choice {
            Choice::Ship(index, _) => self.ships_left[index] += 1,
            Choice::Gap(_) => self.gaps_left += 1,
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
            Choice::Ship(_, place) => place.points().for_each(flip),
            Choice::Gap(point) => flip(point),
        }
        let full = (1 << self.size.width) - 1;
        while self.rows.get(self.top) == Some(&full) {
            self.top += 1;
        }
    }

    /// One number for all that the rest of the search depends on. Among the few dead ends of one
    /// search, the chance that any two share a number is less than one in a hundred million.
    fn fingerprint(&self) -> u64 {
        let edge = &self.rows[self.top..self.size.height.min(self.top + self.reach)];
        let mut hasher = DefaultHasher::new();
        (self.top, edge, &self.ships_left).hash(&mut hasher);
        hasher.finish()
    }
}
