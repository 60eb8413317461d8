//! Checks for drill 25.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

fn hop((dx, dy): (usize, usize)) -> yours::Hop {
    yours::Hop { dx: dx as i32, dy: dy as i32 }
}

pub mod add {
    use super::*;

    // Wanted: an `impl Add for Hop`, whose output is a `Hop`.
    pub fn check(task: Task) {
        task.check([vec![(1, 2), (3, 0)]], pairs(2..3), |case, pairs| {
            let (a, b) = (pairs[0], pairs[1]);
            case.show(format!("{:?} + {:?}", hop(a), hop(b)));
            equal(hop((a.0 + b.0, a.1 + b.1)), hop(a) + hop(b))
        });
    }
}

pub mod mul {
    use super::*;

    // Wanted: a `Hop` that can be multiplied by an `i32`, and gives a `Hop`.
    pub fn check(task: Task) {
        task.check([(1, 2, 3)], (0..4_usize, 0..4_usize, 0..5_usize), |case, (dx, dy, times)| {
            case.show(format!("{:?} * {times}", hop((dx, dy))));
            equal(hop((dx * times, dy * times)), hop((dx, dy)) * times as i32)
        });
    }
}

pub mod squirrel {
    use super::*;

    // Wanted: a struct `Squirrel` with the fields `fuel` and `nuts`, which implements the trait
    // `Default`.
    pub fn check(task: Task) {
        task.with_cases(0).check([0], 0..1_usize, |case, _| {
            case.show("Squirrel::default()".to_string());
            let yours::Squirrel { fuel, nuts } = Default::default();
            same("fuel: 20, nuts: 0", format!("fuel: {fuel}, nuts: {nuts}"))
        });
    }
}

pub mod tryfrom {
    use super::*;

    // Wanted: an `impl TryFrom<char> for Tile`, whose error is a `char`.
    pub fn check(task: Task) {
        task.check([vec!['G'], vec!['R'], vec!['x']], marks("GBRQg#", 1..2), |case, letters| {
            case.show(format!("Tile::try_from({:?})", letters[0]));
            let expected = match letters[0] {
                'G' => Ok(yours::Tile::Grass),
                'B' | 'R' => Ok(yours::Tile::Brick),
                other => Err(other),
            };
            equal(expected, letters[0].try_into())
        });
    }
}

pub mod intoiterator {
    use super::*;

    // Wanted: an `impl IntoIterator for Route`, whose items are `Hop`s.
    pub fn check(task: Task) {
        task.check([vec![(1, 2), (3, 0)]], pairs(0..4), |case, pairs| {
            let hops = Vec::from_iter(pairs.into_iter().map(hop));
            case.show(format!("for hop in Route {{ hops: vec!{hops:?} }}"));
            equal(hops.clone(), Vec::from_iter(yours::Route { hops }))
        });
    }
}

pub mod total {
    use super::*;

    /// It can be added, and has a default, and that is all.
    #[derive(Default)]
    struct Grams(usize);

    impl std::ops::Add for Grams {
        type Output = Grams;

        fn add(self, other: Grams) -> Grams {
            Grams(self.0 + other.0)
        }
    }

    // Wanted: a generic function `total` that takes anything that a `for` loop does, with no bounds
    // on the items but the two that its body needs.
    pub fn check(task: Task) {
        task.check([vec![1, 2, 3]], numbers(0..5), |case, numbers| {
            case.show(format!("total(vec!{numbers:?})"));
            let sum: usize = numbers.iter().sum();
            equal(sum, yours::total(numbers.clone()))?;
            equal(sum, yours::total(numbers.into_iter().map(Grams)).0)
        });
    }
}
