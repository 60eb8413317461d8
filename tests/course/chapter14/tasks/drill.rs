//! Checks for drill 14.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod trade_places {
    use super::*;

    // Wanted: a function `trade_places` that takes a mutable slice of `String`s, and two indices.
    // Forbidden: clone to_string to_owned
    pub fn check(task: Task) {
        task.check([(0, 2), (1, 1)], (0..3_usize, 0..3_usize), |case, (one, other)| {
            let mut crew = ["Anne", "Jack", "Mary"].map(String::from);
            case.show(format!("with the crew {crew:?}\ntrade_places(&mut crew, {one}, {other});"));
            let mut expected = crew.clone();
            expected.swap(one, other);
            yours::trade_places(&mut crew, one, other);
            leaves("crew", expected, crew)
        });
    }
}

pub mod add_echoes {
    use super::*;

    // Wanted: a function `add_echoes` that takes a mutable reference to a `Vec<usize>`.
    // Forbidden: clone to_vec to_owned
    pub fn check(task: Task) {
        task.check([vec![8, 5]], numbers(0..5), |case, mut pings| {
            case.show(format!("let mut pings = vec!{pings:?};\nadd_echoes(&mut pings);"));
            let mut expected = pings.clone();
            expected.extend(pings.iter().map(|ping| ping / 2));
            yours::add_echoes(&mut pings);
            leaves("pings", expected, pings)
        });
    }
}

pub mod log_cargo {
    use super::*;

    // Wanted: a method `log_cargo` of `Ship`, which takes `&mut self`.
    // Forbidden: clone to_vec to_owned
    pub fn check(task: Task) {
        task.check([vec![3, 5]], numbers(0..4), |case, cargo| {
            case.show(format!(
                "with the cargo {cargo:?} and the log [\"Sailed\"]\nship.log_cargo();"
            ));
            let mut log = vec!["Sailed".to_string()];
            let mut ship = yours::Ship { cargo: cargo.clone(), log: log.clone() };
            log.extend(cargo.iter().map(|weight| format!("{weight} tons")));
            ship.log_cargo();
            leaves("the log", log, ship.log)?;
            leaves("the cargo", cargo, ship.cargo)
        });
    }
}

pub mod unload {
    use super::*;

    // Wanted: a function `unload` that takes a mutable reference to a `Ship`, and returns a
    // `Vec<usize>`.
    pub fn check(task: Task) {
        task.check([vec![3, 5]], numbers(1..4), |case, cargo| {
            case.show(format!("with the cargo {cargo:?}\nunload(&mut ship)"));
            let mut ship = yours::Ship { cargo: cargo.clone(), log: Vec::new() };
            let address = ship.cargo.as_ptr();
            let got: Vec<usize> = yours::unload(&mut ship);
            equal(&cargo, &got)?;
            leaves("the cargo", Vec::new(), ship.cargo)?;
            not_copied("the cargo", address, got.as_ptr())
        });
    }
}

pub mod transfer {
    use super::*;

    // Wanted: a function `transfer` that takes a mutable slice of `Vec<usize>`s, and two indices.
    pub fn check(task: Task) {
        let examples = [(0, 1), (1, 1)].map(|(from, to)| (vec![3], vec![5], from, to));
        let random = (numbers(0..3), numbers(0..3), 0..2_usize, 0..2_usize);
        task.check(examples, random, |case, (first, second, from, to)| {
            let mut holds = [first, second];
            case.show(format!("with the holds {holds:?}\ntransfer(&mut holds, {from}, {to});"));
            let mut expected = holds.clone();
            let load = std::mem::take(&mut expected[from]);
            expected[to].extend(load);
            yours::transfer(&mut holds, from, to);
            leaves("holds", expected, holds)
        });
    }
}

pub mod give_half {
    use super::*;

    // Wanted: a function `give_half` that takes a mutable slice of `usize`s, and two indices.
    pub fn check(task: Task) {
        let examples = [(vec![8, 1], 0, 1), (vec![8, 1], 0, 0), (vec![7, 1], 0, 1)];
        task.check(
            examples,
            (numbers(2..4), 0..2_usize, 0..2_usize),
            |case, (mut tanks, from, to)| {
                case.show(format!(
                    "let mut tanks = vec!{tanks:?};\ngive_half(&mut tanks, {from}, {to});"
                ));
                let mut expected = tanks.clone();
                expected[to] += tanks[from] / 2;
                expected[from] -= tanks[from] / 2;
                yours::give_half(&mut tanks, from, to);
                leaves("tanks", expected, tanks)
            },
        );
    }
}
