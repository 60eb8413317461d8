//! Checks for chapter 20. Each calls just one operation, so the tasks can be done in any order.
//!
//! They are about the links: every item stays in its slot, and only `to_vec` clones one.

#[allow(dead_code)]
#[path = "../../../../examples/chapter20.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod links;
}

use proptest::collection::vec;
use proptest::prelude::*;
use support::{check::*, links::*};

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

#[test]
fn a_pushed_item_is_the_head_and_is_linked_both_ways() {
    let examples = examples().map(|list| (list, 'S'));
    check("push_front", examples, (lists(), letters()), |case, (mut list, letter)| {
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

#[test]
fn only_the_links_in_the_chain_are_counted() {
    check("len", examples(), lists(), |case, mut list| {
        case.show(format!("len() of this list{}", drawn(&list)));
        same(twin(&list).len(), without_clones(&mut list, |list| list.len())?)
    });
}

#[test]
fn the_items_are_copied_from_head_to_tail() {
    check("to_vec", examples(), lists(), |case, list| {
        case.show(format!("to_vec() of this list{}", drawn(&list)));
        same(format!("{:?}", twin(&list).to_vec()), format!("{:?}", list.to_vec()))
    });
}

#[test]
fn a_list_contains_what_is_in_its_chain() {
    let examples = [("NUT", 'N'), ("NUT", 'T'), ("NUT", 'S'), ("", 'S'), ("NuT", 'U')];
    let examples = examples.map(|(word, letter)| (spelt(word), letter));
    check("contains", examples, (lists(), letters()), |case, (mut list, letter)| {
        case.show(format!("contains(&{letter:?}) on this list{}", drawn(&list)));
        let got = without_clones(&mut list, |list| list.contains(&Letter(letter)))?;
        same(twin(&list).contains(&letter), got)
    });
}

#[test]
fn an_index_counts_hops_from_the_head() {
    let examples = [("NUT", 0), ("NUT", 2), ("NUT", 3), ("", 0), ("NuT", 1)];
    let examples = examples.map(|(word, index)| (spelt(word), index));
    check("get", examples, (lists(), 0..9_usize), |case, (mut list, index)| {
        case.show(format!("get({index}) on this list{}", drawn(&list)));
        let got = without_clones(&mut list, |list| list.get(index).map(|letter| letter.0))?;
        same(format!("{:?}", twin(&list).get(index)), format!("{got:?}"))
    });
}

#[test]
fn lists_are_equal_by_their_items_and_not_by_their_slots() {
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
    check("equals", examples, random, |case, (mut list, other)| {
        case.show(format!("equals on this list{}\n\nand this one{}", drawn(&list), drawn(&other)));
        let got = without_clones(&mut list, |list| list.equals(&counted(&other)))?;
        same(twin(&list) == twin(&other), got)
    });
}

#[test]
fn the_neighbours_of_the_first_match_are_joined() {
    let examples =
        [("NUT", "U"), ("NUT", "N"), ("NUT", "T"), ("A", "AA"), ("NUT", "S"), ("NUN", "NNN")];
    let examples = examples.map(|(word, targets)| (spelt(word), targets.chars().collect()));
    // The only removed links are the answer's own, so it may also fill their slots.
    let random = (whole_lists(), vec(letters(), 1..5));
    check("remove_first", examples, random, |case, (mut list, targets)| {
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

#[test]
fn a_reversed_list_is_linked_both_ways() {
    check("reverse", examples(), lists(), |case, mut list| {
        case.show(format!("reverse() on this list{}", drawn(&list)));
        let mut expected = chain(&list).unwrap();
        expected.reverse();
        without_clones(&mut list, |list| list.reverse())?;
        holds(&expected, &list)
    });
}
