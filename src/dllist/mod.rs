//! A doubly linked list, in safe Rust.
//!
//! Each link holds its data and knows the link before it and the link after it. The links live in
//! a `Vec`, which owns them all, and they name each other by their index in it: their *slot*.
//! Such a `Vec` is called an arena, and a link is also called a node.
//!
//! ```text
//!          slot 2        slot 1        slot 0
//!        +--------+    +--------+    +--------+
//! head ->| next 1 |--->| next 0 |--->| next - |
//!        |   1    |    |   2    |    |   4    |
//!        | prev - |<---| prev 2 |<---| prev 1 |<- tail
//!        +--------+    +--------+    +--------+
//! ```
//!
//! No link owns another, so nothing here recurses, however long the list is.

mod diagram;
mod iter;
#[cfg(test)]
mod tests;
mod traits;

use std::mem;

pub use diagram::diagram;
pub use iter::{IntoIter, Iter, IterMut};

/// A doubly linked list.
///
/// Adding or taking an item at either end takes constant time (on average, as for `Vec::push`).
/// A removed link leaves no empty slot, so the list never holds more slots than items.
///
/// ```
/// use gridquest::dllist::DLList;
///
/// let mut list = DLList::new();
/// for number in [4, 2, 1] {
///     list.push_front(number);
/// }
/// assert_eq!(list.to_vec(), [1, 2, 4]);
/// assert_eq!((list.len(), list.is_empty()), (3, false));
/// assert_eq!(list, DLList::from([1, 2, 4]));
/// ```
#[derive(Clone)]
#[doc(alias("LinkedList", "deque"))]
pub struct DLList<T> {
    /// Every one of these is in the chain, but not in this order.
    links: Vec<Link<T>>,
    head: Option<usize>,
    tail: Option<usize>,
}

#[derive(Clone)]
struct Link<T> {
    data: T,
    prev: Option<usize>,
    next: Option<usize>,
}

impl<T> DLList<T> {
    /// An empty list.
    pub const fn new() -> DLList<T> {
        DLList { links: Vec::new(), head: None, tail: None }
    }

    /// How many items there are. This takes constant time.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Are there no items?
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// Adds an item at the head.
    #[doc(alias("prepend", "appendleft"))]
    pub fn push_front(&mut self, data: T) {
        self.insert(Link { data, prev: None, next: self.head });
    }

    /// Adds an item at the tail.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let mut list = DLList::from([1, 2]);
    /// list.push_back(4);
    /// assert_eq!((list.front(), list.back()), (Some(&1), Some(&4)));
    /// ```
    #[doc(alias = "append")]
    pub fn push_back(&mut self, data: T) {
        self.insert(Link { data, prev: self.tail, next: None });
    }

    /// Takes the item at the head, if there is one.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let mut list = DLList::from([1, 2]);
    /// assert_eq!(list.pop_front(), Some(1));
    /// assert_eq!(list.pop_back(), Some(2));
    /// assert_eq!(list.pop_front(), None);
    /// ```
    #[doc(alias = "popleft")]
    pub fn pop_front(&mut self) -> Option<T> {
        Some(self.remove(self.head?))
    }

    /// Takes the item at the tail, if there is one.
    pub fn pop_back(&mut self) -> Option<T> {
        Some(self.remove(self.tail?))
    }

    /// The item at the head, if there is one.
    #[doc(alias("head", "first"))]
    pub fn front(&self) -> Option<&T> {
        Some(&self.links[self.head?].data)
    }

    /// The item at the tail, if there is one.
    #[doc(alias("tail", "last"))]
    pub fn back(&self) -> Option<&T> {
        Some(&self.links[self.tail?].data)
    }

    /// The item that is `index` links from the head. This walks there from the nearer end.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let list = DLList::from([1, 2, 4]);
    /// assert_eq!(list.get(0), Some(&1));
    /// assert_eq!(list.get(3), None);
    /// ```
    #[doc(alias = "nth")]
    pub fn get(&self, index: usize) -> Option<&T> {
        let from_tail = self.len().checked_sub(index)?.checked_sub(1)?;
        if index <= from_tail { self.iter().nth(index) } else { self.iter().nth_back(from_tail) }
    }

    /// Does any item equal `target`?
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let list = DLList::from([1, 2, 4]);
    /// assert!(list.contains(&2) && !list.contains(&3));
    /// ```
    pub fn contains(&self, target: &T) -> bool
    where
        T: PartialEq,
    {
        // The order does not matter here, and slot by slot is quicker than link by link.
        self.links.iter().any(|link| link.data == *target)
    }

    /// Takes out the item nearest the head that equals `target`. The rest keep their order.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let mut list = DLList::from([42, 5, 10, 42, 15, 42]);
    /// assert_eq!(list.remove_first(&42), Some(42));
    /// assert_eq!(list.remove_first(&99), None);
    /// assert_eq!(list.to_vec(), [5, 10, 42, 15, 42]);
    /// ```
    #[doc(alias = "remove_item")]
    pub fn remove_first(&mut self, target: &T) -> Option<T>
    where
        T: PartialEq,
    {
        let mut slot = self.head?;
        while self.links[slot].data != *target {
            slot = self.links[slot].next?;
        }
        Some(self.remove(slot))
    }

    /// Turns the list round, in place. No item moves: only the links change.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let mut list = DLList::from([1, 2, 4]);
    /// list.reverse();
    /// assert_eq!(list.to_vec(), [4, 2, 1]);
    /// ```
    pub fn reverse(&mut self) {
        for link in &mut self.links {
            mem::swap(&mut link.prev, &mut link.next);
        }
        mem::swap(&mut self.head, &mut self.tail);
    }

    /// Copies of the items, from head to tail.
    pub fn to_vec(&self) -> Vec<T>
    where
        T: Clone,
    {
        self.iter().cloned().collect()
    }

    /// The items, from head to tail, or with `rev` from tail to head.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let list = DLList::from(['n', 'u', 't', 's']);
    /// assert_eq!(list.iter().collect::<String>(), "nuts");
    /// assert_eq!(list.iter().rev().collect::<String>(), "stun");
    /// ```
    pub fn iter(&self) -> Iter<'_, T> {
        Iter::new(self)
    }

    /// A mutable reference to each item, from head to tail, or with `rev` from tail to head.
    ///
    /// Unlike [`iter`](DLList::iter), this takes time and memory in proportion to the list's length
    /// before it gives the first item. Safe Rust cannot know that following the links never comes
    /// to a slot twice, so the references are all gathered first.
    ///
    /// ```
    /// # use gridquest::dllist::DLList;
    /// let mut list = DLList::from([2, 4]);
    /// list.push_front(1);
    /// for (index, item) in list.iter_mut().enumerate() {
    ///     *item += 10 * index;
    /// }
    /// assert_eq!(list.to_vec(), [1, 12, 24]);
    /// ```
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut::new(self)
    }

    /// Gives a slot to a link that already names its neighbours.
    fn insert(&mut self, link: Link<T>) {
        self.links.push(link);
        self.point_neighbours_at(self.links.len() - 1);
    }

    /// Takes a link out of the chain. The link in the last slot moves in to take its place.
    fn remove(&mut self, slot: usize) -> T {
        let Link { prev, next, .. } = self.links[slot];
        *self.pointer_after(prev) = next;
        *self.pointer_before(next) = prev;

        let removed = self.links.swap_remove(slot);
        if slot < self.links.len() {
            self.point_neighbours_at(slot);
        }
        removed.data
    }

    fn point_neighbours_at(&mut self, slot: usize) {
        let Link { prev, next, .. } = self.links[slot];
        *self.pointer_after(prev) = Some(slot);
        *self.pointer_before(next) = Some(slot);
    }

    /// A link's `next`. What comes after no link at all is the head.
    fn pointer_after(&mut self, slot: Option<usize>) -> &mut Option<usize> {
        match slot {
            Some(slot) => &mut self.links[slot].next,
            None => &mut self.head,
        }
    }

    /// A link's `prev`. What comes before no link at all is the tail.
    fn pointer_before(&mut self, slot: Option<usize>) -> &mut Option<usize> {
        match slot {
            Some(slot) => &mut self.links[slot].prev,
            None => &mut self.tail,
        }
    }
}
