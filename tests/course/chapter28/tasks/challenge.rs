//! Checks for challenge 28.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

fn owned(words: &str) -> Vec<String> {
    words.split_whitespace().map(String::from).collect()
}

fn words() -> impl Strategy<Value = Vec<String>> {
    let word = vec(select(vec!['a', 'b', 'e', 't']), 1..4).prop_map(String::from_iter);
    vec(word, 0..6)
}

/// Keys and values as a map prints them, but in the order of the keys.
fn shown<K: Ord + std::fmt::Debug, V: std::fmt::Debug>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> String {
    format!("{:?}", std::collections::BTreeMap::from_iter(pairs))
}

pub mod count_letters {
    use super::*;

    // Wanted: a function `count_letters` that takes a slice of words, and returns a map from each
    // letter to its count.
    fn count_letters(words: &[String]) -> HashMap<char, usize> {
        yours::count_letters(words)
    }

    /// Each word counts once for each of its letters.
    pub fn check(task: Task) {
        let examples = ["at", "at ate", "bee", "", "walnut"].map(owned);
        task.check(examples, words(), |case, words| {
            case.show(format!("count_letters(&{words:?})"));
            let with = |letter| (letter, words.iter().filter(|word| word.contains(letter)).count());
            let expected = ('a'..='z').map(with).filter(|&(_, count)| count > 0);
            same(shown(expected), shown(count_letters(&words)))
        });
    }
}

pub mod group {
    use super::*;

    // Wanted: a function `group` that takes over a list of words and borrows the guessed letters,
    // and returns a map from each pattern to its list of words.
    fn group(words: Vec<String>, guessed: &str) -> HashMap<String, Vec<String>> {
        yours::group(words, guessed)
    }

    /// Words with one pattern stay together and in order.
    pub fn check(task: Task) {
        let examples = [("bet", "e"), ("bet tab bat", "e"), ("tab bat bee", "be"), ("", "a")];
        let examples = examples.map(|(words, guessed)| (owned(words), guessed));
        let random = (words(), select(vec!["", "e", "a", "te"]));
        task.check(examples, random, |case, (words, guessed)| {
            case.show(format!("group({words:?}, {guessed:?})"));
            let key = |word: &String| word.replace(|letter| !guessed.contains(letter), "_");
            let family = |word| words.iter().filter(|other| key(other) == key(word)).collect();
            let expected = shown::<_, Vec<_>>(words.iter().map(|word| (key(word), family(word))));

            let addresses: Vec<_> = words.iter().map(|word| word.as_ptr()).collect();
            let families = group(words, guessed);
            same(expected, shown(&families))?;
            match families.values().flatten().find(|word| !addresses.contains(&word.as_ptr())) {
                Some(word) => wrong("the words themselves, moved", format!("a copy of {word:?}")),
                None => Ok(()),
            }
        });
    }
}

pub mod remember {
    use super::*;

    // Wanted: a function `remember` with the signature that it was given.
    fn remember(history: &mut HashMap<char, String>, letter: char, verdict: String) -> String {
        yours::remember(history, letter, verdict)
    }

    /// The old verdict is freed once. A copy of it makes that twice, and a message is larger.
    fn copies_a_verdict() -> bool {
        let (mut history, new) = (HashMap::from([('e', "x".repeat(10_000))]), "a hit".to_string());
        let address = new.as_ptr();
        let (_message, memory) = memory_use(|| remember(&mut history, 'e', new));
        let is_moved = history.get(&'e').is_some_and(|kept| kept.as_ptr() == address);
        !is_moved || (20_000..21_000).contains(&memory.bytes_deallocated)
    }

    /// The old verdict is told and the new one is kept.
    pub fn check(task: Task) {
        let (hit, miss) = ("a hit", "a miss");
        let examples = [vec![('e', hit)], vec![('e', hit), ('e', miss), ('e', miss)]];
        let random = vec((select(vec!['e', 't']), select(vec![hit, miss])), 1..6);
        task.check(examples, random, |case, guesses| {
            let mut history = HashMap::new();
            for (index, &(letter, verdict)) in guesses.iter().enumerate() {
                let before = shown(&history);
                case.show(format!("remember(&mut {before}, {letter:?}, {verdict:?})"));
                let mut expected = format!("{letter} is {verdict}.");
                if let Some((_, old)) = guesses[..index].iter().rfind(|old| old.0 == letter) {
                    expected += &format!(" Last time it was {old}.");
                }
                same(expected, remember(&mut history, letter, verdict.to_string()))?;
                let after = |map| format!("afterwards the history is {map}");
                let kept: HashMap<_, _> = guesses[..=index].iter().copied().collect();
                same(after(shown(kept)), after(shown(&history)))?;
            }
            case.end();
            if every_time(copies_a_verdict) {
                return wrong("the verdicts themselves, moved", "a copy of one");
            }
            Ok(())
        });
    }
}

pub mod largest {
    use super::*;

    // Wanted: a function `largest` with the signature that it was given.
    fn largest(families: HashMap<String, Vec<String>>) -> Option<(String, Vec<String>)> {
        yours::largest(families)
    }

    /// The same families always give the same answer.
    pub fn check(task: Task) {
        // In the order of `String`s, and with words whose own order is another.
        let all = [
            ("___", "rat mud oak"),
            ("__e", "toe ice axe"),
            ("_e_", "hen bed web"),
            ("e__", "elm egg end"),
        ];
        let examples = [[1, 2, 0, 0], [0, 0, 0, 0], [0, 1, 1, 0]];
        task.with_cases(100).check(examples, [0..4_usize, 0..4, 0..4, 0..4], |case, sizes| {
            let family = |((key, words), size): (&(&str, &str), usize)| {
                (key.to_string(), owned(words)[..size].to_vec())
            };
            let mut families: Vec<_> = all.iter().zip(sizes).map(family).collect();
            families.retain(|(_, words)| !words.is_empty());
            let most = sizes.into_iter().max();
            let expected = families.iter().find(|(_, words)| Some(words.len()) == most);
            let map = shown(families.clone());
            case.show(format!("largest({map}), on 40 maps that all hold just that"));
            for _ in 0..40 {
                let got = largest(families.iter().cloned().collect());
                same(format!("{expected:?}"), format!("{got:?}"))?;
            }
            Ok(())
        });
    }
}
