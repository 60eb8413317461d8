//! Walking a list from either end.

use std::iter::FusedIterator;
use std::{fmt, vec};

use super::{DLList, Link};

/// An iterator over references to the items of a list, from either end.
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

/// An iterator over mutable references to the items of a list, from either end.
///
/// ```
/// use gridquest::dllist::DLList;
///
/// let mut list = DLList::from([1, 2, 4]);
/// for item in &mut list {
///     *item *= 10;
/// }
/// assert_eq!(list.iter_mut().next_back(), Some(&mut 40));
/// ```
#[derive(Debug)]
pub struct IterMut<'a, T>(vec::IntoIter<&'a mut T>);

impl<'a, T> IterMut<'a, T> {
    pub(super) fn new(list: &'a mut DLList<T>) -> IterMut<'a, T> {
        let mut items = Vec::with_capacity(list.len());
        let mut next = list.head;
        // `take` moves a reference out and leaves `None`, so no link can be borrowed twice.
        let mut links: Vec<Option<&mut Link<T>>> = list.links.iter_mut().map(Some).collect();
        while let Some(link) = next.and_then(|slot| links[slot].take()) {
            next = link.next;
            items.push(&mut link.data);
        }
        IterMut(items.into_iter())
    }
}

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    fn next(&mut self) -> Option<&'a mut T> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<'a, T> DoubleEndedIterator for IterMut<'a, T> {
    fn next_back(&mut self) -> Option<&'a mut T> {
        self.0.next_back()
    }
}

impl<T> ExactSizeIterator for IterMut<'_, T> {}

impl<T> FusedIterator for IterMut<'_, T> {}

impl<'a, T> IntoIterator for &'a mut DLList<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}

/// An iterator that moves the items out of a list, from either end.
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
