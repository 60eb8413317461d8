//! Checks for drill 19.

use std::cell::RefCell;
use std::rc::Rc;

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod grow {
    use super::*;

    // Wanted: a function `grow` that takes a `Box<usize>` and a `usize`, and returns a
    // `Box<usize>`.
    // Forbidden: new
    pub fn check(task: Task) {
        task.check([(3, 2)], (0..9_usize, 0..9_usize), |case, (weight, grams)| {
            case.show(format!("grow(Box::new({weight}), {grams})"));
            equal(Box::new(weight + grams), yours::grow(Box::new(weight), grams))
        });
    }
}

pub mod share {
    use super::*;

    // Wanted: a function `share` that takes a `String` and a `usize`, and returns a
    // `Vec<Rc<String>>`.
    pub fn check(task: Task) {
        let examples = [3, 0].map(|friends| ("oak".to_string(), friends));
        task.check(examples, (texts("elm", 1..4), 0..5_usize), |case, (secret, friends)| {
            case.show(format!("share({secret:?}.to_string(), {friends})"));
            let (expected, address) = (vec![secret.clone(); friends], secret.as_ptr());
            let got: Vec<Rc<String>> = yours::share(secret, friends);
            same(format!("{expected:?}"), format!("{got:?}"))?;
            got.iter().try_for_each(|owner| not_copied("the secret", address, owner.as_ptr()))
        });
    }
}

pub mod bury {
    use super::*;

    // Wanted: a function `bury` that takes a `&RefCell<Vec<usize>>` and a `usize`, and returns a
    // `usize`.
    pub fn check(task: Task) {
        task.check([(vec![7], 4)], (numbers(0..4), 0..9_usize), |case, (mut nuts, nut)| {
            case.show(format!("let store = RefCell::new(vec!{nuts:?});\nbury(&store, {nut})"));
            let store = RefCell::new(nuts.clone());
            nuts.push(nut);
            equal(nuts.len(), yours::bury(&store, nut))?;
            leaves("the store", nuts, store.into_inner())
        });
    }
}

pub mod top_up {
    use super::*;

    // Wanted: a function `top_up` that takes a `&RefCell<Vec<usize>>`.
    pub fn check(task: Task) {
        task.check([vec![7], vec![7, 7, 7]], numbers(0..5), |case, mut nuts| {
            case.show(format!("let store = RefCell::new(vec!{nuts:?});\ntop_up(&store);"));
            let store = RefCell::new(nuts.clone());
            if nuts.len() < 3 {
                nuts.push(1);
            }
            yours::top_up(&store);
            leaves("the store", nuts, store.into_inner())
        });
    }
}

pub mod deref {
    use super::*;

    // Wanted: an `impl Deref for Pouch`, whose target is a slice of `usize`s.
    pub fn check(task: Task) {
        task.check([vec![7, 4]], numbers(0..4), |case, nuts| {
            case.show(format!("Pouch {{ nuts: vec!{nuts:?} }}.to_vec()"));
            let pouch = yours::Pouch { nuts: nuts.clone() };
            equal::<&[usize]>(&nuts, &pouch)
        });
    }
}

pub mod drop {
    use super::*;

    // Wanted: an `impl Drop for Visitor`.
    #[allow(drop_bounds)]
    fn leave(visitor: impl Drop) {
        drop(visitor);
    }

    pub fn check(task: Task) {
        task.check(
            [vec!["Jay"], vec!["Jay", "Owl"]],
            words(&["Jay", "Owl", "Wren"], 1..4),
            |case, names| {
                case.show(format!("with an empty diary, drop(visitor) for each of {names:?}"));
                let diary = Rc::new(RefCell::new(Vec::new()));
                for name in &names {
                    leave(yours::visitor(name, &diary));
                }
                let expected = Vec::from_iter(names.iter().map(|name| format!("{name} left")));
                leaves("the diary", expected, diary.take())
            },
        );
    }
}
