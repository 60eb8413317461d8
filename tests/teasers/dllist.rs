//! Chapters 19 and 20.

#[allow(dead_code)]
#[path = "../../examples/chapter20.rs"]
mod chapter;
use chapter::*;

use gridquest::coordinates::Point;

fn trail_along(length: usize) -> Trail {
    let mut trail = Trail { head: None };
    for x in 0..length {
        trail.push(Point::new(x, 0));
    }
    trail
}

fn turned_round(mut trail: Trail) -> Trail {
    let mut turned = Trail { head: None };
    while let Some(cell) = trail.pop() {
        turned.push(cell);
    }
    turned
}

#[test]
fn a_turned_trail_starts_with_its_oldest_footprint() {
    assert_eq!(turned_round(trail_along(3)).cells(), [0, 1, 2].map(|x| Point::new(x, 0)));
}

impl Drop for Trail {
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}

#[test]
fn a_million_footprints_are_freed_without_recursion() {
    let trail = trail_along(1_000_000);
    assert_eq!(trail.cells().len(), 1_000_000);
    drop(trail);
}

fn push_back(list: &mut DLList<char>, data: char) {
    let slot = list.links.len();
    list.links.push(Link { data, prev: list.tail, next: None });
    match list.tail {
        Some(old_tail) => list.links[old_tail].next = Some(slot),
        None => list.head = Some(slot),
    }
    list.tail = Some(slot);
}

fn spelt(word: &str) -> DLList<char> {
    let mut list = DLList::new();
    for letter in word.chars() {
        push_back(&mut list, letter);
    }
    list
}

#[test]
fn items_pushed_at_the_back_are_linked_both_ways() {
    let mut list = spelt("NUT");
    assert_eq!(list.to_vec(), ['N', 'U', 'T']);
    list.reverse();
    assert_eq!(list.to_vec(), ['T', 'U', 'N']);
}

fn is_palindrome(list: &DLList<char>) -> bool {
    let (mut front, mut back) = (list.head, list.tail);
    while let (Some(a), Some(b)) = (front, back) {
        if list.links[a].data != list.links[b].data {
            return false;
        }
        (front, back) = (list.links[a].next, list.links[b].prev);
    }
    true
}

#[test]
fn a_palindrome_reads_the_same_from_both_ends() {
    let words = ["", "NUN", "NOON", "NUT", "NOUN"];
    assert_eq!(words.map(|word| is_palindrome(&spelt(word))), [true, true, true, false, false]);
}
