//! The standard traits. Derived ones would look at the slots; these look at the items in order.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::DLList;

impl<T> Default for DLList<T> {
    fn default() -> DLList<T> {
        DLList::new()
    }
}

impl<T: fmt::Debug> fmt::Debug for DLList<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().fmt(f)
    }
}

impl<T: PartialEq> PartialEq for DLList<T> {
    fn eq(&self, other: &DLList<T>) -> bool {
        self.len() == other.len() && self.iter().eq(other)
    }
}

impl<T: Eq> Eq for DLList<T> {}

impl<T: PartialOrd> PartialOrd for DLList<T> {
    fn partial_cmp(&self, other: &DLList<T>) -> Option<Ordering> {
        self.iter().partial_cmp(other)
    }
}

impl<T: Ord> Ord for DLList<T> {
    fn cmp(&self, other: &DLList<T>) -> Ordering {
        self.iter().cmp(other)
    }
}

impl<T: Hash> Hash for DLList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Without the length, ([1], [2]) and ([1, 2], []) would hash alike.
        self.len().hash(state);
        for item in self {
            item.hash(state);
        }
    }
}

impl<T> Extend<T> for DLList<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let items = items.into_iter();
        self.links.reserve(items.size_hint().0);
        for item in items {
            self.push_back(item);
        }
    }
}

impl<T> FromIterator<T> for DLList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> DLList<T> {
        let mut list = DLList::new();
        list.extend(items);
        list
    }
}

impl<T, const N: usize> From<[T; N]> for DLList<T> {
    fn from(items: [T; N]) -> DLList<T> {
        items.into_iter().collect()
    }
}
