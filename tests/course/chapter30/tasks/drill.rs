//! Checks for drill 30.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod first_word {
    use super::*;

    // Wanted: a function `first_word` that takes a `&str`, and returns a `&str`.
    pub fn check(task: Task) {
        let examples = [vec!["throw", "left"], vec!["wait"]];
        task.check(examples, words(&["throw", "up", "left"], 1..4), |case, words| {
            let line = words.join(" ");
            case.show(format!("first_word({line:?})"));
            equal(words[0], yours::first_word(line.as_str()))
        });
    }
}

pub mod result_of {
    use super::*;

    // Wanted: a function `result_of` that takes two `usize`s, and returns a string slice.
    pub fn check(task: Task) {
        task.check([(3, 1), (2, 2)], (0..4_usize, 0..4_usize), |case, (ours, theirs)| {
            case.show(format!("result_of({ours}, {theirs})"));
            equal(if ours > theirs { "won" } else { "did not win" }, yours::result_of(ours, theirs))
        });
    }
}

pub mod name_or {
    use super::*;

    // Wanted: a function `name_or` that takes two `&str`s, which need not be literals, and returns
    // a `&str`.
    pub fn check(task: Task) {
        let examples = ["", "Hazel"].map(|name| (name.to_string(), "nobody".to_string()));
        task.check(examples, (texts("ab", 0..2), texts("xy", 1..3)), |case, (name, fallback)| {
            case.show(format!("name_or({name:?}, {fallback:?})"));
            let expected = if name.is_empty() { &fallback } else { &name };
            equal(expected.as_str(), yours::name_or(&name, &fallback))
        });
    }
}

pub mod argument_of {
    use super::*;

    // Wanted: a function `argument_of` that takes two `&str`s, and returns a slice that borrows
    // only from the first.
    pub fn check(task: Task) {
        let examples = [vec!["throw", "left"], vec!["wait"]];
        task.check(examples, words(&["throw", "throws", "up"], 1..4), |case, words| {
            let line = words.join(" ");
            case.show(format!("argument_of({line:?}, \"throw\")"));
            let got: &str = yours::argument_of(&line, &String::from("throw"));
            equal(line.strip_prefix("throw ").unwrap_or(""), got)
        });
    }
}

pub mod sighting {
    use super::*;

    // Wanted: a struct `Sighting` with a `&str` called `what` and a `usize` called `turn`, and a
    // `Sighting::new` that takes the two. It must take text that is no literal.
    pub fn check(task: Task) {
        task.check(
            [("ferret".to_string(), 3)],
            (texts("abc", 0..3), 0..9_usize),
            |case, (what, turn)| {
                case.show(format!("the fields of Sighting::new({what:?}, {turn})"));
                let sighting = yours::Sighting::new(what.as_str(), turn);
                equal((what.as_str(), turn), (sighting.what, sighting.turn))
            },
        );
    }
}

pub mod two_words {
    use super::*;

    // Wanted: a function `two_words` that takes a `&str`, and returns a tuple of two `&str`s.
    pub fn check(task: Task) {
        task.check([vec!["nut", "5", "5"]], words(&["nut", "5", "12"], 1..4), |case, words| {
            let line = words.join(" ");
            case.show(format!("two_words({line:?})"));
            equal((words[0], *words.get(1).unwrap_or(&"")), yours::two_words(&line))
        });
    }
}
