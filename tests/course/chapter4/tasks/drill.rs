//! Checks for drill 4.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod shout {
    use super::*;

    // Wanted: a function `shout` that takes a `&str`, and returns a `String`.
    pub fn check(task: Task) {
        task.check([" land ho ", "olé"].map(String::from), texts("aBé ", 0..6), |case, text| {
            case.show(format!("shout({text:?})"));
            equal(text.trim().to_uppercase() + "!", yours::shout(text.as_str()))
        });
    }
}

pub mod greeting {
    use super::*;

    // Wanted: a function `greeting` that takes a `&str`, and returns a `String`.
    pub fn check(task: Task) {
        task.check(["Anne", ""].map(String::from), texts("Abc", 1..4), |case, name| {
            case.show(format!("greeting({name:?})"));
            let expected = match name.as_str() {
                "" => "Who goes there?".to_string(),
                name => format!("Ahoy, {name}!"),
            };
            equal(expected, yours::greeting(name.as_str()))
        });
    }
}

pub mod clock {
    use super::*;

    // Wanted: a function `clock` that takes a `usize`, and returns a `String`.
    pub fn check(task: Task) {
        task.check([65, 0, 59, 60, 3600], 0..9000_usize, |case, seconds| {
            case.show(format!("clock({seconds})"));
            equal(format!("{}:{:02}", seconds / 60, seconds % 60), yours::clock(seconds))
        });
    }
}

pub mod dashed {
    use super::*;

    // Wanted: a function `dashed` that takes a `&str`, and returns a `String`.
    pub fn check(task: Task) {
        task.check(["man  over board".to_string()], texts("ab ", 0..8), |case, text| {
            case.show(format!("dashed({text:?})"));
            equal(Vec::from_iter(text.split_whitespace()).join("-"), yours::dashed(text.as_str()))
        });
    }
}

pub mod underline {
    use super::*;

    // Wanted: a function `underline` that takes a `&str`, and returns a `String`.
    pub fn check(task: Task) {
        task.check(["café".to_string()], texts("aé€ ", 0..5), |case, title| {
            case.show(format!("underline({title:?})"));
            equal(title.chars().map(|_| '-').collect::<String>(), yours::underline(title.as_str()))
        });
    }
}

pub mod shorten {
    use super::*;

    // Wanted: a function `shorten` that takes a `&str` and a `usize`, and returns a `String`.
    pub fn check(task: Task) {
        let example = ("café noir".to_string(), 4);
        task.check([example], (texts("abé€", 0..6), 0..6_usize), |case, (text, limit)| {
            case.show(format!("shorten({text:?}, {limit})"));
            let expected: String = text.chars().take(limit).collect();
            equal(expected, yours::shorten(text.as_str(), limit))
        });
    }
}
