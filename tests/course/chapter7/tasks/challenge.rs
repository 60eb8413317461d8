//! Checks for challenge 7.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;
use Sample::{Boot, Fish, Shark, Shoal};

/// The checks' own kind of catch, which has the traits that they need.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sample {
    Boot,
    Shark,
    Fish(usize),
    Shoal(usize, usize),
}

fn samples() -> impl Strategy<Value = Sample> {
    prop_oneof![
        Just(Boot),
        Just(Shark),
        (1..25_usize).prop_map(Fish),
        (2..13_usize, 1..7_usize).prop_map(|(count, kilos)| Shoal(count, kilos)),
    ]
}

fn worth(sample: Sample) -> usize {
    match sample {
        Fish(kilos) => kilos * (2 * usize::from(kilos >= 5) + usize::from(kilos > 15)),
        Shoal(count, kilos) => count * kilos,
        _ => 0,
    }
}

pub mod catch {
    use super::*;

    // Wanted: an enum `Catch` with the variants `Boot` and `Shark`, which carry nothing, `Fish`,
    // which carries one `usize`, and `Shoal`, which carries two.
    pub fn make(sample: Sample) -> yours::Catch {
        match sample {
            Boot => yours::Catch::Boot,
            Shark => yours::Catch::Shark,
            Fish(kilos) => yours::Catch::Fish(kilos),
            Shoal(count, kilos) => yours::Catch::Shoal(count, kilos),
        }
    }

    // Wanted: a `Catch` with no variants but `Boot`, `Shark`, `Fish` and `Shoal`.
    pub fn read(catch: yours::Catch) -> Sample {
        match catch {
            yours::Catch::Boot => Boot,
            yours::Catch::Shark => Shark,
            yours::Catch::Fish(kilos) => Fish(kilos),
            yours::Catch::Shoal(count, kilos) => Shoal(count, kilos),
        }
    }

    // Wanted: a `Catch` that is `Copy`, as the chapter's `Reading` is.
    fn twice(catch: yours::Catch) -> [yours::Catch; 2] {
        [catch, catch]
    }

    /// A copy carries the same data.
    pub fn check(task: Task) {
        task.check([], samples(), |case, sample| {
            case.show(format!("a copy of {sample:?}"));
            let [_, copy] = twice(make(sample));
            same(format!("{sample:?}"), format!("{:?}", read(copy)))
        });
    }
}

pub mod haul {
    // Wanted: the enum of task 1.
    use super::catch::read;
    use super::*;

    // Wanted: a function `haul` that takes a `Water` and a `usize`, and returns a `Catch`.
    fn haul(deep: bool, roll: usize) -> Sample {
        read(yours::haul(if deep { yours::Water::Deep } else { yours::Water::Shallow }, roll))
    }

    /// Each roll has its catch.
    pub fn check(task: Task) {
        let shallow = [vec![Boot; 2], (3..=9).map(Fish).collect()].concat();
        let deep = [vec![Shark; 3], (8..=20).step_by(2).map(Fish).collect()].concat();
        let all = (1..=12).flat_map(|roll| [(false, roll), (true, roll)]);
        task.check(all, (any::<bool>(), 1..=12_usize), |case, (is_deep, roll)| {
            let (water, table, kilos) =
                if is_deep { ("Deep", &deep, 3) } else { ("Shallow", &shallow, 1) };
            case.show(format!("haul(Water::{water}, {roll})"));
            let expected = table.get(roll - 1).copied().unwrap_or(Shoal(roll, kilos));
            same(format!("{expected:?}"), format!("{:?}", haul(is_deep, roll)))
        });
    }
}

pub mod price {
    // Wanted: the enum of task 1.
    use super::catch::make;
    use super::*;

    // Wanted: a function `price` that takes a `Catch`, not a reference, and returns a `usize`.
    fn price(sample: Sample) -> usize {
        yours::price(make(sample))
    }

    /// A catch sells by its kind and weight.
    pub fn check(task: Task) {
        let examples = [Boot, Shark, Fish(4), Fish(5), Fish(15), Fish(16), Shoal(10, 3)];
        task.check(examples, samples(), |case, sample| {
            case.show(format!("price of {sample:?}"));
            same(worth(sample), price(sample))
        });
    }
}

pub mod takings {
    // Wanted: the enum of task 1.
    use super::catch::make;
    use super::*;

    // Wanted: a function `takings` that takes a slice of `Catch`es, and returns a `usize`.
    fn takings(day: &[Sample]) -> usize {
        let catches: Vec<_> = day.iter().copied().map(make).collect();
        yours::takings(&catches)
    }

    /// Plays the day out with a hold full of catches.
    fn left_in_hold(day: &[Sample]) -> Vec<Sample> {
        let mut hold = Vec::new();
        for &sample in day {
            match (sample, hold.iter().position(|&held| held == Boot)) {
                (Shark, Some(boot)) => _ = hold.remove(boot),
                (Shark, None) => hold.clear(),
                _ => hold.push(sample),
            }
        }
        hold
    }

    /// A shark eats all unless a boot is thrown.
    pub fn check(task: Task) {
        let examples = [
            vec![],
            vec![Fish(5), Shoal(10, 1)],
            vec![Fish(5), Shark, Fish(6)],
            vec![Boot, Fish(5), Shark],
            vec![Boot, Fish(5), Shark, Shark],
            vec![Boot, Boot, Fish(5), Shark, Shark],
            vec![Fish(5), Shark, Boot],
        ];
        task.check(examples, vec(samples(), 0..9), |case, day| {
            let hold = left_in_hold(&day);
            case.show(format!("takings for {day:?}\nwhich should leave {hold:?} aboard"));
            same(hold.into_iter().map(worth).sum::<usize>(), takings(&day))
        });
    }
}
