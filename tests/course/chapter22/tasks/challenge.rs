//! Checks for challenge 22.

use std::collections::{BTreeSet, HashSet};

use gridquest::bfs;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// The litres in the left jug, and in the right.
type Litres = (u32, u32);

/// The states that are one step away, found by pouring a litre at a time.
fn one_step((left, right): Litres, full: Litres) -> BTreeSet<Litres> {
    let (mut rightwards, mut leftwards) = ((left, right), (left, right));
    while rightwards.0 > 0 && rightwards.1 < full.1 {
        rightwards = (rightwards.0 - 1, rightwards.1 + 1);
    }
    while leftwards.1 > 0 && leftwards.0 < full.0 {
        leftwards = (leftwards.0 + 1, leftwards.1 - 1);
    }
    [(full.0, right), (left, full.1), (0, right), (left, 0), rightwards, leftwards].into()
}

pub mod burn_times {
    use super::*;

    // Wanted: a function `burn_times` that takes a `&Forest` and a `&[Point]`, and returns a
    // `Grid<Option<u32>>`.
    fn burn_times(forest: &Grid<bool>, sparks: &[Point]) -> Grid<Option<u32>> {
        yours::burn_times(forest, sparks)
    }

    fn forests() -> impl Strategy<Value = (Grid<bool>, Vec<Point>)> {
        let trees = vec(proptest::bool::weighted(0.8), 30);
        let sparks = vec((0..6_usize, 0..5_usize), 1..5);
        (1..=6_usize, 1..=5_usize, trees, sparks).prop_map(|(width, height, trees, sparks)| {
            let sparks: Vec<_> =
                sparks.iter().map(|(x, y)| Point::new(x % width, y % height)).collect();
            let is_tree = |cell: Point| trees[cell.y * 6 + cell.x] || sparks.contains(&cell);
            (Grid::from_fn(Size::new(width, height), is_tree), sparks)
        })
    }

    fn drawn(times: &Grid<Option<u32>>) -> String {
        let minute =
            |time: &Option<u32>| time.map_or("  .".to_string(), |time| format!("{time:3}"));
        times.rows().map(|row| format!("\n{}", String::from_iter(row.iter().map(minute)))).collect()
    }

    /// A tree catches from the nearest spark.
    pub fn check(task: Task) {
        let open = |width, height, sparks: &[usize]| {
            let sparks = sparks.iter().map(|&x| Point::new(x, 0)).collect();
            (Grid::new(Size::new(width, height), true), sparks)
        };
        let examples = [open(3, 2, &[0]), open(6, 1, &[0, 5]), open(18, 18, &[0])];
        task.check(examples, forests(), |case, (forest, sparks)| {
            let symbol = |cell| match (sparks.contains(&cell), forest[cell]) {
                (true, _) => '*',
                (_, true) => '^',
                _ => '.',
            };
            let picture = draw_grid(&Grid::from_fn(forest.size(), symbol));
            let is_big = forest.size().cells() > 100;
            let note = if is_big { ". A big forest must be quick too." } else { "" };
            case.show(format!("burn_times, where ^ is a tree and * is a spark{note}\n{picture}"));
            let expected = Grid::from_fn(forest.size(), |cell| {
                let paths = sparks.iter().filter_map(|&at| bfs::shortest_path(at, cell, &forest));
                paths.map(|path| path.moves.len() as u32).min()
            });
            same(drawn(&expected), drawn(&burn_times(&forest, &sparks)))
        });
    }
}

pub mod jugs {
    use super::*;

    // Wanted: a struct `Jugs` with just the fields `left` and `right`, each a `u32`.
    pub fn make((left, right): Litres) -> yours::Jugs {
        yours::Jugs { left, right }
    }

    // Wanted: a `Jugs` that is `Copy`.
    fn twice(jugs: yours::Jugs) -> [yours::Jugs; 2] {
        [jugs, jugs]
    }

    // Wanted: a `Jugs` that can go into a `HashSet`, as the cells of chapter 13 do.
    fn count(states: [yours::Jugs; 3]) -> usize {
        HashSet::from(states).len()
    }

    /// A set holds each state once.
    pub fn check(task: Task) {
        let litres = || (0..3_u32, 0..3_u32);
        task.check([], (litres(), litres()), |case, (a, b)| {
            case.show(format!("the size of a set of the Jugs {a:?}, {a:?} and {b:?}"));
            let [first, copy] = twice(make(a));
            same(if a == b { 1 } else { 2 }, count([first, copy, make(b)]))
        });
    }
}

pub mod next_states {
    // Wanted: the struct of task 2.
    use super::jugs::make;
    use super::*;

    // Wanted: a function `next_states` that takes two `Jugs` by value, and returns a `Vec<Jugs>`.
    fn next_states(jugs: Litres, full: Litres) -> BTreeSet<Litres> {
        let states: Vec<yours::Jugs> = yours::next_states(make(jugs), make(full));
        states.iter().map(|state| (state.left, state.right)).collect()
    }

    /// A step fills empties or pours.
    pub fn check(task: Task) {
        let examples = [((0, 0), (3, 5)), ((3, 0), (3, 5)), ((2, 4), (3, 5))];
        let random = (0..10_u32, 0..10_u32, 1..10_u32, 1..10_u32)
            .prop_map(|(a, b, left, right)| ((a % (left + 1), b % (right + 1)), (left, right)));
        task.check(examples, random, |case, (jugs, full)| {
            case.show(format!(
                "next_states of {jugs:?}, when full jugs are {full:?}. Each is (left, right)."
            ));
            let shown = |mut states: BTreeSet<Litres>| {
                states.remove(&jugs);
                format!("{:?}", Vec::from_iter(states))
            };
            same(shown(one_step(jugs, full)), shown(next_states(jugs, full)))
        });
    }
}

pub mod fewest_steps {
    // Wanted: the struct of task 2.
    use super::jugs::make;
    use super::*;

    // Wanted: a function `fewest_steps` that takes a `Jugs` by value and a `u32`, and returns an
    // `Option<u32>`.
    fn fewest_steps(full: Litres, litres: u32) -> Option<u32> {
        yours::fewest_steps(make(full), litres)
    }

    /// The states of a shortest solution, from all that 0 steps can reach, then 1 step, and so on.
    fn solution(full: Litres, litres: u32) -> Option<Vec<Litres>> {
        let mut reached = vec![BTreeSet::from([(0, 0)])];
        loop {
            let last = reached.last()?;
            if let Some(&goal) = last.iter().find(|state| state.0 == litres || state.1 == litres) {
                let mut states = vec![goal];
                for earlier in reached.iter().rev().skip(1) {
                    let leads_on = |state: &&Litres| one_step(**state, full).contains(&states[0]);
                    states.insert(0, *earlier.iter().find(leads_on)?);
                }
                return Some(states);
            }
            let next: BTreeSet<_> = last.iter().flat_map(|&state| one_step(state, full)).collect();
            if next == *last {
                return None;
            }
            reached.push(next);
        }
    }

    /// The search counts the steps of a shortest solution.
    pub fn check(task: Task) {
        let examples =
            [((3, 5), 3), ((3, 5), 5), ((3, 5), 2), ((3, 5), 4), ((3, 5), 0), ((2, 4), 3)];
        let random = ((1..14_u32, 1..14_u32), 0..14_u32);
        task.check(examples, random, |case, (full, litres)| {
            case.show(format!("fewest_steps to {litres} litres, when full jugs are {full:?}"));
            let got = fewest_steps(full, litres);
            match solution(full, litres) {
                Some(states) if got != Some(states.len() as u32 - 1) => {
                    wrong(format!("Some({}), by {states:?}", states.len() - 1), format!("{got:?}"))
                }
                Some(_) => Ok(()),
                None => same("None", format!("{got:?}")),
            }
        });
    }
}
