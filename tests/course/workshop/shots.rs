//! The shots of chapter 14: random ones, and pictures of them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::super::chapter::{Cell, Shot, Signal};
use super::fleets::{cells, library_cell};

/// Shots with any of these signals, at different cells of a square with this side.
pub fn histories(side: usize, signals: &'static [Signal]) -> impl Strategy<Value = Vec<Shot>> {
    vec((cells(side), select(signals)), 0..12).prop_map(|shots| {
        let is_first = |&(n, shot): &(usize, &Shot)| shots[..n].iter().all(|old| old.0 != shot.0);
        shots.iter().enumerate().filter(is_first).map(|(_, &shot)| shot).collect()
    })
}

/// An o for each Miss, a * for each Hit, an X for each Kill and a ! for the End.
pub fn marks(shots: &[Shot]) -> Vec<(Cell, char)> {
    shots.iter().map(|&(cell, signal)| (cell, ['o', '*', 'X', '!'][signal as usize])).collect()
}

/// The shots in order, a line each.
pub fn shot_list(shots: &[Shot]) -> String {
    let line = |&(cell, signal): &Shot| format!("\n  {}: {signal:?}", library_cell(cell));
    match shots {
        [] => " none".to_string(),
        _ => shots.iter().map(line).collect(),
    }
}
