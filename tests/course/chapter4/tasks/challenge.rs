//! Checks for challenge 4.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

/// A few characters, of which one takes two bytes.
fn texts(characters: &'static [char]) -> impl Strategy<Value = String> {
    vec(select(characters), 0..8).prop_map(String::from_iter)
}

pub mod with_commas {
    use super::*;

    // Wanted: a function `with_commas` that takes a `usize`, and returns a `String`.
    fn with_commas(number: usize) -> String {
        yours::with_commas(number)
    }

    fn in_groups(number: usize) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{},{:03}", in_groups(thousands), number % 1000),
        }
    }

    /// Groups of three are counted from the right.
    pub fn check(task: Task) {
        let examples = [1234, 999, 1_234_567, 12_005, 0, 1000, usize::MAX];
        let groups = vec(select(&[0, 1, 10, 45, 100, 678, 999]), 1..4);
        let random =
            groups.prop_map(|groups| groups.iter().fold(0, |sum, group| 1000 * sum + group));
        task.check(examples, random, |case, number| {
            case.show(format!("with_commas({number})"));
            same(format!("{:?}", in_groups(number)), format!("{:?}", with_commas(number)))
        });
    }
}

pub mod poster {
    use super::*;

    // Wanted: a function `poster` that takes a shared reference to a list of `String`s, and returns
    // a `String`.
    fn poster(lines: Vec<String>) -> String {
        yours::poster(&lines)
    }

    /// Every line is centred in the box.
    pub fn check(task: Task) {
        let examples = [&["Ahoy"][..], &["a", "shark"], &["gold", "x"], &["café", "shop"]]
            .map(|lines| lines.iter().map(|line| line.to_string()).collect());
        let random = vec(texts(&['a', 'b', ' ', 'é']), 1..5);
        task.check(examples, random, |case, lines: Vec<String>| {
            case.show(format!("poster for the lines {lines:?}"));
            let width = lines.iter().map(|line| line.chars().count()).max().unwrap() + 2;
            let inside: String = lines.iter().map(|line| format!("|{line:^width$}|\n")).collect();
            let border = format!("+{:-<width$}+", "");
            let got = poster(lines);
            same(
                format!("\n{border}\n{inside}{border}"),
                format!("\n{}", got.strip_suffix('\n').unwrap_or(&got)),
            )
        });
    }
}

pub mod headline {
    use super::*;

    // Wanted: a function `headline` that takes a `&str`, and returns a `String`.
    fn headline(text: &str) -> String {
        yours::headline(text)
    }

    /// Letters are spread out between stars.
    pub fn check(task: Task) {
        task.check(["GO ON".to_string()], texts(&['A', 'B', ' ', 'É']), |case, text| {
            case.show(format!("headline({text:?})"));
            let starred = format!("*{}*", text.replace(' ', "*"));
            let letters: Vec<String> = starred.chars().map(String::from).collect();
            same(format!("{:?}", letters.join(" ")), format!("{:?}", headline(&text)))
        });
    }
}
