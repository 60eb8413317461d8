//! Drawing links as text, also when they are joined wrongly.

use std::fmt::Display;

use super::{DLList, Link};

/// So many boxes fit in 80 columns.
const BOXES_IN_A_ROW: usize = 5;

/// Draws the links of a list that you wrote yourself, in the order in which `next` leads.
///
/// Give the `(prev, data, next)` of every slot, from slot 0 up. They need not make a sound list:
/// an arrow is drawn only where it is right, and whatever is wrong is told below the picture.
/// A box has room for six characters of data.
///
/// ```
/// use gridquest::dllist::diagram;
///
/// let links = [(None, 'B', None), (None, 'A', Some(0))];
/// let picture = "
///          slot 1        slot 0
///        +--------+    +--------+
/// head ->| next 0 |--->| next - |
///        |   A    |    |   B    |
///        | prev - |    | prev - |<- tail
///        +--------+    +--------+
/// Broken: the prev of slot 0 is None, but should be Some(1).";
/// assert_eq!(diagram(Some(1), Some(0), links), picture.trim_start_matches('\n'));
/// ```
pub fn diagram<T: Display>(
    head: Option<usize>,
    tail: Option<usize>,
    links: impl IntoIterator<Item = (Option<usize>, T, Option<usize>)>,
) -> String {
    let link = |(prev, data, next): (_, T, _)| Link { data: label(data), prev, next };
    let list = DLList { links: links.into_iter().map(link).collect(), head, tail };
    let chain = Chain::follow(&list);

    let mut lines = Vec::new();
    if head.is_none() {
        lines.push(String::from("head -> None"));
    }
    for first in (0..chain.slots.len()).step_by(BOXES_IN_A_ROW) {
        lines.extend(chain.row(first));
    }
    lines.extend(chain.unreachable());
    lines.extend(chain.errors().iter().map(|error| format!("Broken: {error}.")));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// The data as it fits in a box, with nothing that a terminal would obey.
fn label(data: impl Display) -> String {
    let printable = |symbol: char| if symbol.is_control() { '?' } else { symbol };
    data.to_string().chars().take(6).map(printable).collect()
}

/// The links that can be reached from the head, each once.
struct Chain<'a> {
    list: &'a DLList<String>,
    slots: Vec<usize>,
    is_reached: Vec<bool>,
    /// Where the last pointer leads, which in a sound list is nowhere.
    last_pointer: Option<usize>,
}

impl Chain<'_> {
    fn follow(list: &DLList<String>) -> Chain<'_> {
        let mut is_reached = vec![false; list.links.len()];
        let mut slots = Vec::new();
        let mut here = list.head;
        while let Some(slot) = here.filter(|&slot| is_reached.get(slot) == Some(&false)) {
            is_reached[slot] = true;
            slots.push(slot);
            here = list.links[slot].next;
        }
        Chain { list, slots, is_reached, last_pointer: here }
    }

    /// The slot that comes before this position in the chain.
    fn before(&self, position: usize) -> Option<usize> {
        Some(self.slots[position.checked_sub(1)?])
    }

    /// One row of boxes, from this position in the chain on.
    fn row(&self, first: usize) -> [String; 6] {
        let end = self.slots.len().min(first + BOXES_IN_A_ROW);
        let mut lines: [String; 6] = Default::default();
        for position in first..end {
            let slot = self.slots[position];
            let Link { data, prev, next } = &self.list.links[slot];
            let forward = if position == 0 { "head ->" } else { "--->" };
            let back = if position > 0 && *prev == self.before(position) { "<---" } else { "" };
            let margin = if position == first { 7 } else { 4 };
            let pieces = [
                ("", format!("  slot{slot:^3} ")),
                ("", String::from("+--------+")),
                (forward, format!("| next{:^3}|", pointer(*next))),
                ("", format!("|{data:^8}|")),
                (back, format!("| prev{:^3}|", pointer(*prev))),
                ("", String::from("+--------+")),
            ];
            for (line, (arrow, piece)) in lines.iter_mut().zip(pieces) {
                *line += &format!("{arrow:>margin$}{piece}");
            }
        }
        if end < self.slots.len() {
            lines[2] += "---";
        } else if self.list.tail == self.before(end) {
            lines[4] += "<- tail";
        }
        lines
    }

    fn unreachable(&self) -> Option<String> {
        let unreachable: Vec<String> = (0..self.list.links.len())
            .filter(|&slot| !self.is_reached[slot])
            .map(|slot| format!("{} in slot {slot}", self.list.links[slot].data))
            .collect();
        (!unreachable.is_empty()).then(|| format!("Out of the chain: {}.", unreachable.join(", ")))
    }

    fn errors(&self) -> Vec<String> {
        let mut errors = Vec::new();
        for (position, &slot) in self.slots.iter().enumerate() {
            let (prev, expected) = (self.list.links[slot].prev, self.before(position));
            if prev != expected {
                errors.push(format!(
                    "the prev of slot {slot} is {prev:?}, but should be {expected:?}"
                ));
            }
        }
        let (tail, last) = (self.list.tail, self.slots.last().copied());
        let source = last.map_or(String::from("head"), |slot| format!("the next of slot {slot}"));
        match self.last_pointer {
            Some(slot) if slot < self.list.links.len() => {
                errors.push(format!("{source} leads back to slot {slot}, so the chain never ends"));
            }
            Some(slot) => errors.push(format!("{source} leads to slot {slot}, which is not there")),
            None if tail != last => {
                errors.push(format!("tail is {tail:?}, but should be {last:?}"))
            }
            None => {}
        }
        errors
    }
}

fn pointer(slot: Option<usize>) -> String {
    slot.map_or(String::from("-"), |slot| slot.to_string())
}
