//! Checks for challenge 29.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

/// Text of up to five of these characters.
fn text(keys: &str) -> impl Strategy<Value = String> + use<> {
    vec(select(keys.chars().collect::<Vec<_>>()), 0..6).prop_map(String::from_iter)
}

/// What the rules for these letters say of themselves.
fn demands(letters: &str) -> Vec<String> {
    letters.chars().map(|letter| format!("contain {letter}")).collect()
}

fn verdict(is_allowed: bool) -> String {
    format!("allows gives {is_allowed}")
}

pub mod digitsum {
    use super::*;

    // Wanted: a trait `Rule`, with the methods `describe` and `allows`.
    use super::yours::Rule;

    /// A rule of the checks' own, which demands one letter.
    pub struct Has(pub char);

    // Wanted: a trait `Rule` with just the methods `describe` and `allows`, whose parameters and
    // results are as the task describes them.
    impl Rule for Has {
        fn describe(&self) -> String {
            format!("contain {}", self.0)
        }

        fn allows(&self, password: &str) -> bool {
            password.contains(self.0)
        }
    }

    // Wanted: a trait `Rule` that is dyn compatible.
    pub fn boxed(letters: &str) -> Vec<Box<dyn Rule>> {
        letters.chars().map(|letter| Box::new(Has(letter)) as Box<dyn Rule>).collect()
    }

    // Wanted: a struct `DigitSum` with just the field `total`, a `u32`.
    fn digit_sum(total: u32) -> yours::DigitSum {
        yours::DigitSum { total }
    }

    // Wanted: a `DigitSum` that implements `Rule`.
    fn ask(total: u32, password: &str) -> (String, bool) {
        (Rule::describe(&digit_sum(total)), Rule::allows(&digit_sum(total), password))
    }

    /// The digits must add up to the total.
    pub fn check(task: Task) {
        let examples = [(7, "a3b4"), (7, "a3b5"), (3, "12"), (12, "12"), (0, "abc"), (2, "²")];
        let examples = examples.map(|(total, password)| (total, password.to_string()));
        task.check(examples, (0..12_u32, text("a0129")), |case, (total, password)| {
            case.show(format!("DigitSum {{ total: {total} }} and the password {password:?}"));
            let times = |digit: u32| password.matches(&digit.to_string()).count() as u32;
            let sum: u32 = (1..=9).map(|digit| digit * times(digit)).sum();
            let (description, is_allowed) = ask(total, &password);
            same(verdict(sum == total), verdict(is_allowed))?;
            if !description.contains(&total.to_string()) {
                return wrong(format!("a description with {total} in it"), description);
            }
            Ok(())
        });
    }
}

pub mod anyof {
    // Wanted: the trait of task 1.
    use super::digitsum::boxed;
    use super::*;

    // Wanted: the trait of task 1.
    use super::yours::Rule;

    // Wanted: a struct `AnyOf` with just the field `rules`, a list that owns rules of any types.
    fn any_of(letters: &str) -> yours::AnyOf {
        yours::AnyOf { rules: boxed(letters) }
    }

    // Wanted: an `AnyOf` that implements `Rule`.
    fn ask(letters: &str, password: &str) -> (String, bool) {
        (Rule::describe(&any_of(letters)), Rule::allows(&any_of(letters), password))
    }

    /// One rule that allows is enough.
    pub fn check(task: Task) {
        let examples = [("ab", "a"), ("ab", "b"), ("ab", "c"), ("abc", "abc"), ("", "a")];
        let examples = examples.map(|(letters, password)| (letters.into(), password.into()));
        task.check(examples, (text("abcd"), text("abcd")), |case, (letters, password)| {
            let rules = demands(&letters);
            case.show(format!("an AnyOf with the rules {rules:?}, and the password {password:?}"));
            let (description, is_allowed) = ask(&letters, &password);
            same(verdict(password.contains(|key| letters.contains(key))), verdict(is_allowed))?;
            let said = |text| format!("describe gives {text:?}");
            same(said(rules.join(" or ")), said(description))
        });
    }
}

pub mod reveal {
    // Wanted: the trait of task 1.
    use super::digitsum::boxed;
    use super::*;

    // Wanted: a function `reveal` that may change two lists of rules of any types, reads a
    // password, and returns a `bool`.
    fn reveal(shown: &str, hidden: &str, password: &str) -> (bool, [Vec<String>; 2]) {
        let (mut shown, mut hidden) = (boxed(shown), boxed(hidden));
        let is_done = yours::reveal(&mut shown, &mut hidden, password);
        (is_done, [shown, hidden].map(|rules| rules.iter().map(|rule| rule.describe()).collect()))
    }

    /// Rules are shown up to the first that is broken.
    pub fn check(task: Task) {
        let examples = [
            ["", "ab", ""],
            ["a", "bcd", "ab"],
            ["ab", "c", "b"],
            ["a", "b", "a"],
            ["a", "b", "ab"],
            ["", "", ""],
        ];
        let examples = examples.map(|texts| texts.map(String::from));
        let random = [text("abc"), text("abcd"), text("abcd")];
        task.check(examples, random, |case, [shown, hidden, password]| {
            let lists = |[shown, hidden]: [Vec<String>; 2]| {
                format!("\n  shown:  {shown:?}\n  hidden: {hidden:?}")
            };
            let before = lists([demands(&shown), demands(&hidden)]);
            case.show(format!("reveal with the password {password:?}, and{before}"));
            let all = format!("{shown}{hidden}");
            let broken = all.find(|letter| !password.contains(letter));
            let split = broken.map_or(all.len(), |index| shown.len().max(index + 1));
            let expected = lists([demands(&all[..split]), demands(&all[split..])]);
            let (is_done, got) = reveal(&shown, &hidden, &password);
            same(
                format!("{}, and{expected}", broken.is_none()),
                format!("{is_done}, and{}", lists(got)),
            )
        });
    }
}

pub mod rulebook {
    use super::*;

    // Wanted: the trait of task 1.
    use super::yours::Rule;

    // Wanted: a function `rulebook` that takes the total, and returns a list of the type that
    // `reveal` works on. It needs tasks 1 and 2.
    fn rulebook(total: u32) -> Vec<Box<dyn Rule>> {
        yours::rulebook(total)
    }

    /// It has all six rules in order.
    pub fn check(task: Task) {
        // Each password has digits that add up to 3. Beside it is what the six rules make of it.
        let passwords = [
            ("walnut12", [true, true, true, false, true, false]),
            ("e3e", [false, true, false, true, false, true]),
            ("ferret3", [false, true, true, false, false, false]),
            ("ab3", [false, true, false, true, true, false]),
        ];
        let examples = passwords.map(|password| (3, password));
        let random = (0..6_u32, select(passwords.to_vec()));
        task.check(examples, random, |case, (total, (password, mut expected))| {
            case.show(format!("which rules of rulebook({total}) allow {password:?}"));
            expected[1] = total == 3;
            let got: Vec<bool> = rulebook(total).iter().map(|rule| rule.allows(password)).collect();
            same(format!("{expected:?}"), format!("{got:?}"))
        });
    }
}
