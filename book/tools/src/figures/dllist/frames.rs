//! A list drawn again and again, one frame below another, with what has just changed in gold.

use super::chapter::DLList;
use crate::figures::canvas::Fill::{Bad, Gold, Plain, Water};
use crate::figures::canvas::{CELL, Canvas};

/// The width of a link, and of `head` and `tail`.
const BOX_WIDTH: usize = 80;
/// From the left of one box to the left of the next.
const PITCH: usize = 116;
/// The space above and below a row of boxes, for the arrows that pass over some.
const MARGIN: usize = 24;

/// One of the values in a list that name a slot.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    Head,
    Tail,
    Next(usize),
    Prev(usize),
}

use Pointer::{Head, Next, Prev, Tail};

impl Pointer {
    fn of(self, list: &mut DLList<char>) -> &mut Option<usize> {
        match self {
            Head => &mut list.head,
            Tail => &mut list.tail,
            Next(slot) => &mut list.links[slot].next,
            Prev(slot) => &mut list.links[slot].prev,
        }
    }
}

pub struct Frames {
    pub canvas: Canvas,
    /// The list as the next frame shows it.
    pub list: DLList<char>,
    /// The slots from left to right. Those that the list does not have yet are left blank.
    pub columns: Vec<usize>,
    /// Where the next frame starts.
    pub top: usize,
}

impl Frames {
    /// No frames yet, of this list, with its links in the order of its chain.
    pub fn of(list: &DLList<char>) -> Frames {
        Frames { canvas: Canvas::default(), list: list.clone(), columns: chain(list), top: 4 }
    }

    /// Draws a frame in which these pointers have become what they are in `after`.
    pub fn step(&mut self, title: &str, changed: &[Pointer], after: &DLList<char>) {
        for pointer in changed {
            *pointer.of(&mut self.list) = *pointer.of(&mut after.clone());
        }
        self.frame(title, changed);
    }

    /// Draws the list as it is, under a title.
    pub fn frame(&mut self, title: &str, changed: &[Pointer]) {
        self.canvas.text((self.width() / 2, self.top + 10), title);
        self.top += 22 + MARGIN;

        let mut pointers = vec![(0, "head", Head), (self.columns.len() + 1, "tail", Tail)];
        for (column, slot) in (1..).zip(self.columns.clone()) {
            let Some(link) = self.list.links.get(slot) else { continue };
            let (x, y) = (left(column), self.top + CELL);
            // Nothing points at a brand new link either, but that one has not been removed.
            let is_unlinked = self.is_unlinked(slot) && !changed.contains(&Next(slot));
            self.canvas.boxed((x, y), BOX_WIDTH, if is_unlinked { Bad } else { Water }, "");
            self.canvas.ruler((x + 26, y + CELL / 2), format!("slot {slot}"));
            self.canvas.code((x + 64, y + CELL / 2), link.data);
            if is_unlinked {
                self.canvas.boxed((x, y - CELL), BOX_WIDTH, Bad, "");
                self.canvas.boxed((x, y + CELL), BOX_WIDTH, Bad, "");
            } else {
                pointers.extend([(column, "next", Next(slot)), (column, "prev", Prev(slot))]);
            }
        }
        for (column, name, pointer) in pointers {
            self.pointer(column, name, pointer, changed.contains(&pointer));
        }
        self.top += 3 * CELL + MARGIN + 4;
    }

    /// Does nothing point at this slot?
    fn is_unlinked(&self, slot: usize) -> bool {
        let inner = self.list.links.iter().flat_map(|link| [link.prev, link.next]);
        inner.chain([self.list.head, self.list.tail]).all(|target| target != Some(slot))
    }

    /// A pointer's box and its arrow. `head` and `next` use the top row, the others the bottom.
    fn pointer(&mut self, column: usize, name: &str, pointer: Pointer, is_changed: bool) {
        let is_upper = matches!(pointer, Head | Next(_));
        let (x, y) = (left(column), if is_upper { self.top } else { self.top + 2 * CELL });
        let target = *pointer.of(&mut self.list);
        let value = target.map_or(String::from("-"), |slot| slot.to_string());
        let fill = if is_changed { Gold } else { Plain };
        self.canvas.boxed((x, y), BOX_WIDTH, fill, format!("{name} {value}"));

        let Some(index) = self.columns.iter().position(|&slot| Some(slot) == target) else {
            return;
        };
        let (goal, span) = (left(index + 1), column.abs_diff(index + 1));
        let is_rightwards = goal > x;
        if span == 1 && is_rightwards {
            self.canvas.arrow(&[(x + BOX_WIDTH, y + 9), (goal - 2, y + 9)]);
        } else if span == 1 {
            self.canvas.arrow(&[(x, y + 17), (goal + BOX_WIDTH + 2, y + 17)]);
        } else {
            let start = if is_rightwards { x + BOX_WIDTH - 14 } else { x + 14 };
            let height = if matches!(pointer, Head | Tail) { 21 } else { 13 };
            let (edge, over) =
                if is_upper { (y, y - height) } else { (y + CELL, y + CELL + height) };
            let end = goal + BOX_WIDTH / 2;
            self.canvas.arrow(&[(start, edge), (start, over), (end, over), (end, edge)]);
        }
    }

    fn width(&self) -> usize {
        left(self.columns.len() + 1) + BOX_WIDTH + left(0)
    }

    pub fn figure(self, caption: &str) -> String {
        let size = (self.width(), self.top);
        self.canvas.figure(size, caption)
    }
}

/// The slots from head to tail.
pub fn chain(list: &DLList<char>) -> Vec<usize> {
    std::iter::successors(list.head, |&slot| list.links[slot].next).collect()
}

/// The middle of a column. Column 0 holds `head`.
pub fn centre(column: usize) -> usize {
    left(column) + BOX_WIDTH / 2
}

fn left(column: usize) -> usize {
    30 + column * PITCH
}
