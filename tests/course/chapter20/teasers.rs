//! The answers to the teasers of chapter 20. Its page includes them from here.

use super::chapter::*;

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
