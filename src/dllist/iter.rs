//! Walking a list from either end.

use std::fmt;
use std::iter::FusedIterator;

use super::{DLList, Link};

/// Lends the items of a list, from either end.
///
/// ```
/// use gridquest::dllist::DLList;
///
/// let list = DLList::from([1, 2, 4]);
/// let mut items = list.iter();
/// assert_eq!((items.next(), items.next_back()), (Some(&1), Some(&4)));
/// assert_eq!((items.next(), items.next_back()), (Some(&2), None));
/// ```
pub struct Iter<'a, T> {
    links: &'a [Link<T>],
    front: Option<usize>,
    back: Option<usize>,
    /// This stops the two ends from passing each other.
    remaining: usize,
}

impl<'a, T> Iter<'a, T> {
    pub(super) fn new(list: &'a DLList<T>) -> Iter<'a, T> {
        Iter { links: &list.links, front: list.head, back: list.tail, remaining: list.len() }
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        self.remaining = self.remaining.checked_sub(1)?;
        let link = &self.links[self.front?];
        self.front = link.next;
        Some(&link.data)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl<'a, T> DoubleEndedIterator for Iter<'a, T> {
    fn next_back(&mut self) -> Option<&'a T> {
        self.remaining = self.remaining.checked_sub(1)?;
        let link = &self.links[self.back?];
        self.back = link.prev;
        Some(&link.data)
    }
}

impl<T> ExactSizeIterator for Iter<'_, T> {}

impl<T> FusedIterator for Iter<'_, T> {}

// A derived `Clone` would ask that the items can be cloned too.
impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Iter { ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Iter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<'a, T> IntoIterator for &'a DLList<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

/// Gives away the items of a list, from either end.
///
/// ```
/// use gridquest::dllist::DLList;
///
/// let list = DLList::from([String::from("nut"), String::from("hazel")]);
/// assert_eq!(list.into_iter().rev().collect::<String>(), "hazelnut");
/// ```
#[derive(Debug, Clone)]
pub struct IntoIter<T>(DLList<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.pop_back()
    }
}

impl<T> ExactSizeIterator for IntoIter<T> {}

impl<T> FusedIterator for IntoIter<T> {}

impl<T> IntoIterator for DLList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}
