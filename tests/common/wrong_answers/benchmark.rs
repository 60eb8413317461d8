//! The last chapter of Part IV.

#[rustfmt::skip]
pub const ANSWERS: &[super::WrongAnswer] = &[
    (27, "cells_found", "parents[cell].is_some()).count()", "parents[cell].is_none()).count()"),
    (27, "cells_found", "parents[cell].is_some()).count()", "parents.get(cell).is_some()).count()"),
    (27, "median", "laps.sort();", ""),
    (27, "median", "laps[laps.len() / 2]", "laps[(laps.len() - 1) / 2]"),
    (27, "median", "laps[laps.len() / 2]", "laps.iter().sum::<Duration>() / laps.len() as u32"),
    (27, "wipe", "self.queue.clear();", ""),
    (27, "wipe", "self.parents[cell] = None;", ""),
    (27, "wipe", "self.queue.clear();", "self.queue.clear(); self.parents.clear();"),
    (27, "wipe", "self.queue.clear();", "self.queue.clear(); self.parents.fill(None);"),
    (27, "spread", " && self.parents[goal].is_none()", ""),
    (27, "spread", "self.open[next] && ", ""),
    (27, "spread", "self.parents[start] = Some(start);", ""),
    (27, "spread", ", cell - self.stride]", "]"),
];
