//! The fields of chapter 26's `AStar`. A workshop of format 1 has other names for them.

use std::cmp::Reverse;

use gridquest::coordinates::Point;
use gridquest::grid::Grid;

use super::super::chapter::{AStar, HeapEntry};

pub fn moves_to(search: &mut AStar) -> &mut Grid<usize> {
    &mut search.g
}

pub fn frontier(search: &AStar) -> Vec<Point> {
    search.frontier()
}

pub fn push(search: &mut AStar, [f, h, x, y]: [usize; 4]) {
    search.open_set.push(Reverse(HeapEntry { f, h, x, y }));
}

pub fn entries(search: &AStar) -> Vec<[usize; 4]> {
    let entries = search.open_set.clone().into_sorted_vec().into_iter();
    entries.map(|Reverse(HeapEntry { f, h, x, y })| [f, h, x, y]).collect()
}
