//! The `DLList` of chapter 20: built, read and drawn without any of its eight operations.

use gridquest::dllist;
use proptest::collection::vec;
use proptest::prelude::*;

use super::super::chapter::{DLList, Link};

/// The same few letters, so that they often repeat.
pub fn letters() -> impl Strategy<Value = char> {
    proptest::char::range('A', 'D')
}

/// A list as `push_front` would lay it out. A small letter is a link that has been removed.
pub fn spelt(word: &str) -> DLList<char> {
    laid_out(word, &(0..word.len()).rev().collect::<Vec<_>>())
}

/// The same, with each letter in the slot that is given for it.
pub fn laid_out(word: &str, slots: &[usize]) -> DLList<char> {
    let blank = Link { data: ' ', prev: None, next: None };
    let mut list = DLList { links: vec![blank; word.len()], head: None, tail: None };
    for (letter, &slot) in word.chars().zip(slots) {
        list.links[slot].data = letter.to_ascii_uppercase();
        if letter.is_uppercase() {
            list.links[slot].prev = list.tail;
            match list.tail {
                Some(last) => list.links[last].next = Some(slot),
                None => list.head = Some(slot),
            }
            list.tail = Some(slot);
        }
    }
    list
}

/// This word, with its letters in any slots.
pub fn shuffled(word: String) -> impl Strategy<Value = DLList<char>> {
    let slots = Just((0..word.len()).collect::<Vec<_>>()).prop_shuffle();
    slots.prop_map(move |slots| laid_out(&word, &slots))
}

/// Any short list from which nothing has been removed.
pub fn whole_lists() -> impl Strategy<Value = DLList<char>> {
    vec(letters(), 0..8).prop_map(String::from_iter).prop_flat_map(shuffled)
}

/// Any short list, often with removed links in it.
pub fn lists() -> impl Strategy<Value = DLList<char>> {
    let letter = prop_oneof![3 => letters(), 1 => proptest::char::range('a', 'd')];
    vec(letter, 0..8).prop_map(String::from_iter).prop_flat_map(shuffled)
}

/// The library's list of the same items, or `None` if any pointer is wrong.
pub fn read(list: &DLList<char>) -> Option<dllist::DLList<char>> {
    let mut items = dllist::DLList::new();
    let (mut before, mut here) = (None, list.head);
    while let Some(slot) = here {
        // A chain that runs in a circle stops here too: the link that it meets again has only
        // one `prev`.
        let link = list.links.get(slot).filter(|link| link.prev == before)?;
        items.push_back(link.data);
        (before, here) = (here, link.next);
    }
    (list.tail == before).then_some(items)
}

/// The library's twin of a list that a check has made.
pub fn twin(list: &DLList<char>) -> dllist::DLList<char> {
    read(list).expect("the list is sound")
}

/// The links as boxes, after a blank line.
pub fn drawn(list: &DLList<char>) -> String {
    let links = list.links.iter().map(|link| (link.prev, link.data, link.next));
    format!("\n\n{}", dllist::diagram(list.head, list.tail, links))
}
