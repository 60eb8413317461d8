//! Checks for chapter 20. Each calls just one operation, so the tasks can be done in any order.
//!
//! They are about the links: every item stays in its slot, and only `to_vec` clones one.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod links;
}

use proptest::collection::vec;
use proptest::prelude::*;
use support::links::*;

use super::chapter;
use crate::check::*;

fn examples() -> [chapter::DLList<char>; 4] {
    ["NUT", "A", "", "NuT"].map(spelt)
}

/// The list must have these items in these slots, from head to tail, and every pointer right.
fn holds(expected: &[(usize, char)], list: &chapter::DLList<char>) -> Result<(), Wrong> {
    let items = |chain: &[(usize, char)]| chain.iter().map(|link| link.1).collect::<Vec<_>>();
    let wanted = match chain(list) {
        Some(got) if got == expected => return Ok(()),
        Some(got) if items(&got) == items(expected) => {
            let slots: Vec<usize> = expected.iter().map(|link| link.0).collect();
            format!("{:?} in the slots {slots:?}: change pointers, and move no item", items(&got))
        }
        _ => format!("{:?}, linked both ways", items(expected)),
    };
    wrong(wanted, format!("these links{}", drawn(list)))
}

/// A pushed item is the head and is linked both ways.
pub fn check_push_front(task: Task) {
    let examples = examples().map(|list| (list, 'S'));
    task.check(examples, (lists(), letters()), |case, (mut list, letter)| {
        case.show(format!("push_front({letter:?}) on this list{}", drawn(&list)));
        let mut expected = chain(&list).unwrap();
        let end = list.links.len();
        without_clones(&mut list, |list| list.push_front(Letter(letter)))?;
        // The new link may go at the end, or in the slot of a removed one.
        let is_free = |slot: &usize| expected.iter().all(|link| link.0 != *slot);
        let slot = list.head.filter(is_free).unwrap_or(end);
        expected.insert(0, (slot, letter));
        holds(&expected, &list)
    });
}

/// Only the links in the chain are counted.
pub fn check_len(task: Task) {
    task.check(examples(), lists(), |case, mut list| {
        case.show(format!("len() of this list{}", drawn(&list)));
        same(twin(&list).len(), without_clones(&mut list, |list| list.len())?)
    });
}

/// The items are copied from head to tail.
pub fn check_to_vec(task: Task) {
    task.check(examples(), lists(), |case, list| {
        case.show(format!("to_vec() of this list{}", drawn(&list)));
        same(format!("{:?}", twin(&list).to_vec()), format!("{:?}", list.to_vec()))
    });
}

/// A list contains what is in its chain.
pub fn check_contains(task: Task) {
    let examples = [("NUT", 'N'), ("NUT", 'T'), ("NUT", 'S'), ("", 'S'), ("NuT", 'U')];
    let examples = examples.map(|(word, letter)| (spelt(word), letter));
    task.check(examples, (lists(), letters()), |case, (mut list, letter)| {
        case.show(format!("contains(&{letter:?}) on this list{}", drawn(&list)));
        let got = without_clones(&mut list, |list| list.contains(&Letter(letter)))?;
        same(twin(&list).contains(&letter), got)
    });
}

/// An index counts hops from the head.
pub fn check_get(task: Task) {
    let examples = [("NUT", 0), ("NUT", 2), ("NUT", 3), ("", 0), ("NuT", 1)];
    let examples = examples.map(|(word, index)| (spelt(word), index));
    task.check(examples, (lists(), 0..9_usize), |case, (mut list, index)| {
        case.show(format!("get({index}) on this list{}", drawn(&list)));
        let got = without_clones(&mut list, |list| list.get(index).map(|letter| letter.0))?;
        same(format!("{:?}", twin(&list).get(index)), format!("{got:?}"))
    });
}

/// Lists are equal by their items and not by their slots.
pub fn check_equals(task: Task) {
    let examples =
        [("NU", "NU"), ("NU", "UN"), ("NU", "NUT"), ("NUT", "NU"), ("", ""), ("NuT", "NT")];
    let examples = examples.map(|(one, other)| (spelt(one), spelt(other)));
    // Two random lists are seldom equal, or nearly so. So the second is made from the first.
    let alike = (lists(), 0..12_usize, letters()).prop_flat_map(|(list, index, letter)| {
        let mut word = twin(&list).to_vec();
        if let Some(changed) = word.get_mut(index) {
            *changed = letter;
        }
        (Just(list), shuffled(String::from_iter(word)))
    });
    let random = prop_oneof![1 => (lists(), lists()), 3 => alike];
    task.check(examples, random, |case, (mut list, other)| {
        case.show(format!("equals on this list{}\n\nand this one{}", drawn(&list), drawn(&other)));
        let got = without_clones(&mut list, |list| list.equals(&counted(&other)))?;
        same(twin(&list) == twin(&other), got)
    });
}

/// The neighbours of the first match are joined.
pub fn check_remove_first(task: Task) {
    let examples =
        [("NUT", "U"), ("NUT", "N"), ("NUT", "T"), ("A", "AA"), ("NUT", "S"), ("NUN", "NNN")];
    let examples = examples.map(|(word, targets)| (spelt(word), targets.chars().collect()));
    // The only removed links are the answer's own, so it may also fill their slots.
    let random = (whole_lists(), vec(letters(), 1..5));
    task.check(examples, random, |case, (mut list, targets)| {
        for target in targets {
            case.show(format!("remove_first(&{target:?}) on this list{}", drawn(&list)));
            let mut expected = chain(&list).unwrap();
            let found = expected.iter().position(|link| link.1 == target);
            let slots = list.links.len();
            let answer = without_clones(&mut list, |list| list.remove_first(&Letter(target)))?;
            if let Some(index) = found {
                let (gap, _) = expected.remove(index);
                // As with swap_remove, the link in the last slot may move into the gap.
                let last = expected.iter_mut().find(|link| link.0 == slots - 1);
                if let Some(link) = last.filter(|_| list.links.len() < slots) {
                    link.0 = gap;
                }
            }
            holds(&expected, &list)?;
            same(found.is_some(), answer)?;
        }
        Ok(())
    });
}

/// A reversed list is linked both ways.
pub fn check_reverse(task: Task) {
    task.check(examples(), lists(), |case, mut list| {
        case.show(format!("reverse() on this list{}", drawn(&list)));
        let mut expected = chain(&list).unwrap();
        expected.reverse();
        without_clones(&mut list, |list| list.reverse())?;
        holds(&expected, &list)
    });
}
