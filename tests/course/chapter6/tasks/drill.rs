//! Checks for drill 6.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod spend {
    use super::*;

    // Wanted: a function `spend` that takes two `u32`s, and returns an `Option<u32>`.
    // Forbidden: if
    pub fn check(task: Task) {
        task.check([(10, 3), (3, 10), (3, 3)], (0..20_u32, 0..20_u32), |case, (purse, price)| {
            case.show(format!("spend({purse}, {price})"));
            equal(purse.checked_sub(price), yours::spend(purse, price))
        });
    }
}

pub mod charge {
    use super::*;

    // Wanted: a function `charge` that takes two `u8`s, and returns a `u8`.
    pub fn check(task: Task) {
        task.check([(250, 10), (5, 10)], (0..=255_u8, 0..=255_u8), |case, (battery, power)| {
            case.show(format!("charge({battery}, {power})"));
            equal(battery.saturating_add(power), yours::charge(battery, power))
        });
    }
}

pub mod seconds {
    use super::*;

    // Wanted: a function `seconds` that takes a `u8`, and returns a `u32`.
    pub fn check(task: Task) {
        task.check([5, 255], 0..=255_u8, |case, minutes| {
            case.show(format!("seconds({minutes})"));
            equal(u32::from(minutes) * 60, yours::seconds(minutes))
        });
    }
}

pub mod with_bonus {
    use super::*;

    // Wanted: a function `with_bonus` that takes a `u32` and an `Option<u32>`, and returns a `u32`.
    pub fn check(task: Task) {
        task.check([(10, 6), (10, 0)], (0..20_u32, 0..9_u32), |case, (score, bonus)| {
            let bonus = bonus.checked_sub(1);
            case.show(format!("with_bonus({score}, {bonus:?})"));
            equal(score + bonus.unwrap_or(0), yours::with_bonus(score, bonus))
        });
    }
}

pub mod depth_at {
    use super::*;

    // Wanted: a function `depth_at` that takes a slice of `usize`s and an index, and returns a
    // `usize`.
    // Forbidden: len
    pub fn check(task: Task) {
        let examples = [(vec![3, 9], 1), (vec![3, 9], 5)];
        task.check(examples, (numbers(0..4), 0..5_usize), |case, (depths, index)| {
            case.show(format!("depth_at(&{depths:?}, {index})"));
            equal(*depths.get(index).unwrap_or(&0), yours::depth_at(depths.as_slice(), index))
        });
    }
}

pub mod last_but_one {
    use super::*;

    // Wanted: a function `last_but_one` that takes a slice of `usize`s, and returns an
    // `Option<usize>`.
    pub fn check(task: Task) {
        task.check([vec![3, 9, 5], vec![3], vec![3, 9]], numbers(0..5), |case, depths| {
            case.show(format!("last_but_one(&{depths:?})"));
            equal(depths.iter().rev().nth(1).copied(), yours::last_but_one(depths.as_slice()))
        });
    }
}
