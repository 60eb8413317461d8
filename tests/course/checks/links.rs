//! The `DLList` of chapter 20: built, read and drawn without any of its eight operations.

use std::cell::Cell;

use gridquest::dllist;
use proptest::collection::vec;
use proptest::prelude::*;

use super::super::chapter::{DLList, Link};
use crate::check::{Wrong, wrong};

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

/// The slot and the item of each link from head to tail, or `None` if any pointer is wrong.
pub fn chain(list: &DLList<char>) -> Option<Vec<(usize, char)>> {
    let mut chain = Vec::new();
    let (mut before, mut here) = (None, list.head);
    while let Some(slot) = here {
        // A chain that runs in a circle stops here too: the link that it meets again has only
        // one `prev`.
        let link = list.links.get(slot).filter(|link| link.prev == before)?;
        chain.push((slot, link.data));
        (before, here) = (here, link.next);
    }
    (list.tail == before).then_some(chain)
}

/// The library's copy of a list that a check has made.
pub fn twin(list: &DLList<char>) -> dllist::DLList<char> {
    chain(list).expect("the list is valid").into_iter().map(|(_, item)| item).collect()
}

/// The links as boxes, after a blank line.
pub fn drawn(list: &DLList<char>) -> String {
    let links = list.links.iter().map(|link| (link.prev, link.data, link.next));
    format!("\n\n{}", dllist::diagram(list.head, list.tail, links))
}

thread_local! {
    static CLONES: Cell<usize> = const { Cell::new(0) };
}

/// A letter that counts how often it is cloned.
#[derive(Debug, PartialEq)]
pub struct Letter(pub char);

impl Clone for Letter {
    fn clone(&self) -> Letter {
        CLONES.set(CLONES.get() + 1);
        Letter(self.0)
    }
}

/// The same links in the same slots, with each item converted.
fn converted<A, B>(list: &DLList<A>, convert: impl Fn(&A) -> B) -> DLList<B> {
    let link = |old: &Link<A>| Link { data: convert(&old.data), prev: old.prev, next: old.next };
    DLList { links: list.links.iter().map(link).collect(), head: list.head, tail: list.tail }
}

/// The same list, of letters that count their clones.
pub fn counted(list: &DLList<char>) -> DLList<Letter> {
    converted(list, |&letter| Letter(letter))
}

/// Runs an operation on the list, and fails if it clones an item.
pub fn without_clones<T>(
    list: &mut DLList<char>,
    operation: impl FnOnce(&mut DLList<Letter>) -> T,
) -> Result<T, Wrong> {
    let mut letters = counted(list);
    CLONES.set(0);
    let result = operation(&mut letters);
    *list = converted(&letters, |letter| letter.0);
    if CLONES.get() > 0 {
        let got =
            format!("{} cloned (by to_vec, or by a clone of a link or an item)", CLONES.get());
        wrong("no item cloned: follow the links, and borrow each item where it is", got)?;
    }
    Ok(result)
}
