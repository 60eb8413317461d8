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
    lines.extend(chain.strays());
    lines.extend(chain.faults().iter().map(|fault| format!("Broken: {fault}.")));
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
    loose_end: Option<usize>,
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
        Chain { list, slots, is_reached, loose_end: here }
    }

    /// The slot that comes before this place in the chain.
    fn before(&self, place: usize) -> Option<usize> {
        Some(self.slots[place.checked_sub(1)?])
    }

    /// One row of boxes, from this place in the chain on.
    fn row(&self, first: usize) -> [String; 6] {
        let end = self.slots.len().min(first + BOXES_IN_A_ROW);
        let mut lines: [String; 6] = Default::default();
        for place in first..end {
            let slot = self.slots[place];
            let Link { data, prev, next } = &self.list.links[slot];
            let forward = if place == 0 { "head ->" } else { "--->" };
            let back = if place > 0 && *prev == self.before(place) { "<---" } else { "" };
            let gap = if place == first { 7 } else { 4 };
            let pieces = [
                ("", format!("  slot{slot:^3} ")),
                ("", String::from("+--------+")),
                (forward, format!("| next{:^3}|", pointer(*next))),
                ("", format!("|{data:^8}|")),
                (back, format!("| prev{:^3}|", pointer(*prev))),
                ("", String::from("+--------+")),
            ];
            for (line, (arrow, piece)) in lines.iter_mut().zip(pieces) {
                *line += &format!("{arrow:>gap$}{piece}");
            }
        }
        if end < self.slots.len() {
            lines[2] += "---";
        } else if self.list.tail == self.before(end) {
            lines[4] += "<- tail";
        }
        lines
    }

    fn strays(&self) -> Option<String> {
        let strays: Vec<String> = (0..self.list.links.len())
            .filter(|&slot| !self.is_reached[slot])
            .map(|slot| format!("{} in slot {slot}", self.list.links[slot].data))
            .collect();
        (!strays.is_empty()).then(|| format!("Out of the chain: {}.", strays.join(", ")))
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (place, &slot) in self.slots.iter().enumerate() {
            let (prev, right) = (self.list.links[slot].prev, self.before(place));
            if prev != right {
                faults
                    .push(format!("the prev of slot {slot} is {prev:?}, but should be {right:?}"));
            }
        }
        let (tail, last) = (self.list.tail, self.slots.last().copied());
        let source = last.map_or(String::from("head"), |slot| format!("the next of slot {slot}"));
        match self.loose_end {
            Some(slot) if slot < self.list.links.len() => {
                faults.push(format!("{source} leads back to slot {slot}, so the chain never ends"));
            }
            Some(slot) => faults.push(format!("{source} leads to slot {slot}, which is not there")),
            None if tail != last => {
                faults.push(format!("tail is {tail:?}, but should be {last:?}"))
            }
            None => {}
        }
        faults
    }
}

fn pointer(slot: Option<usize>) -> String {
    slot.map_or(String::from("-"), |slot| slot.to_string())
}
