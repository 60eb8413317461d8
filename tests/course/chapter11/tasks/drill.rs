//! Checks for drill 11.

use std::collections::{BTreeMap, HashMap};

use super::yours;
use crate::check::drills::*;
use crate::check::*;

const FISH: &[&str] = &["cod", "crab", "eel", "ray"];

/// How many there are of each name.
fn counted(names: &[&str]) -> HashMap<String, usize> {
    let count = |name| names.iter().filter(|&other| other == name).count();
    names.iter().map(|name| (name.to_string(), count(name))).collect()
}

/// A map in an order that can be shown and compared.
fn sorted<K: Ord, V>(map: &HashMap<K, V>) -> BTreeMap<&K, &V> {
    map.iter().collect()
}

pub mod last_places {
    use super::*;

    // Wanted: a function `last_places` that takes a slice of `char`s, and returns a
    // `HashMap<char, usize>`.
    pub fn check(task: Task) {
        task.check([vec!['a', 'b', 'a']], marks("abc", 0..6), |case, marks| {
            case.show(format!("last_places(&{marks:?})"));
            let expected: HashMap<char, usize> = marks.iter().copied().zip(0..).collect();
            equal(sorted(&expected), sorted(&yours::last_places(marks.as_slice())))
        });
    }
}

pub mod in_stock {
    use super::*;

    // Wanted: a function `in_stock` that takes a `&HashMap<String, usize>` and a `&str`, and
    // returns a `usize`.
    pub fn check(task: Task) {
        task.check([vec!["eel", "eel"], vec!["cod"]], words(FISH, 0..6), |case, names| {
            let stock = counted(&names);
            case.show(format!("with the stock {:?}\nin_stock(&stock, \"eel\")", sorted(&stock)));
            equal(*stock.get("eel").unwrap_or(&0), yours::in_stock(&stock, "eel"))
        });
    }
}

pub mod count_words {
    use super::*;

    // Wanted: a function `count_words` that takes a `&str`, and returns a `HashMap<String, usize>`.
    pub fn check(task: Task) {
        task.check([vec!["eel", "cod", "eel"], vec![]], words(FISH, 0..6), |case, names| {
            let text = names.join(" ");
            case.show(format!("count_words({text:?})"));
            equal(sorted(&counted(&names)), sorted(&yours::count_words(text.as_str())))
        });
    }
}

pub mod sell {
    use super::*;

    // Wanted: a function `sell` that takes a `&mut HashMap<String, usize>` and a `&str`.
    pub fn check(task: Task) {
        let examples = [vec!["eel", "eel"], vec!["eel"], vec!["cod", "eel"]];
        task.check(examples, words(FISH, 0..6), |case, mut names| {
            let mut stock = counted(&names);
            case.show(format!("with the stock {:?}\nsell(&mut stock, \"eel\");", sorted(&stock)));
            if let Some(index) = names.iter().position(|&name| name == "eel") {
                names.remove(index);
            }
            yours::sell(&mut stock, "eel");
            leaves("stock", sorted(&counted(&names)), sorted(&stock))
        });
    }
}

pub mod menu {
    use super::*;

    // Wanted: a function `menu` that takes a `&HashMap<String, usize>`, and returns a
    // `Vec<String>`.
    pub fn check(task: Task) {
        // A `HashMap` may be in order by luck, but not in all the random cases.
        task.check([vec!["cod", "cod", "crab", "eel", "ray"]], words(FISH, 0..8), |case, names| {
            let stock = counted(&names);
            case.show(format!("with the stock {:?}\nmenu(&stock)", sorted(&stock)));
            let lines = sorted(&stock).into_iter().map(|(fish, count)| format!("{count} {fish}"));
            equal(lines.collect::<Vec<_>>(), yours::menu(&stock))
        });
    }
}

pub mod inverted {
    use super::*;

    // Wanted: a generic function `inverted` that takes a `&BTreeMap<K, V>`, and returns a
    // `BTreeMap<V, K>`.
    pub fn check(task: Task) {
        task.check([vec!['b', 'a']], marks("abcd", 0..5), |case, marks| {
            let map: BTreeMap<char, usize> = marks.into_iter().zip(1..).collect();
            let other: BTreeMap<usize, char> =
                map.iter().map(|(&key, &value)| (value, key)).collect();
            case.show(format!("inverted(&{map:?})"));
            equal(&other, &yours::inverted(&map))?;
            case.show(format!("inverted(&{other:?})"));
            equal(&map, &yours::inverted(&other))
        });
    }
}
