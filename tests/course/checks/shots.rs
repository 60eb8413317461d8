//! The shots of chapter 14: random ones, and pictures of them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::super::chapter::{Cell, Layer, Shot, Signal};
use super::fleets::{at, library_cell};

/// Shots in these layers and with these signals, at different cells of a square with this side.
pub fn histories(
    side: usize,
    layers: &'static [Layer],
    signals: &'static [Signal],
) -> impl Strategy<Value = Vec<Shot>> {
    let cells = (0..side, 0..side, select(layers)).prop_map(|(x, y, layer)| at(x, y, layer));
    vec((cells, select(signals)), 0..12).prop_map(|shots| {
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
