//! The fields of chapter 26's `AStar`, in a workshop of format 1.

use std::cmp::Reverse;

use gridquest::coordinates::Point;
use gridquest::grid::Grid;

use super::super::chapter::{AStar, Ticket};

pub fn moves_to(search: &mut AStar) -> &mut Grid<usize> {
    &mut search.moves
}

pub fn frontier(search: &AStar) -> Vec<Point> {
    search.waiting()
}

pub fn push(search: &mut AStar, [total, to_go, x, y]: [usize; 4]) {
    search.frontier.push(Reverse(Ticket { total, to_go, x, y }));
}

pub fn entries(search: &AStar) -> Vec<[usize; 4]> {
    let entries = search.frontier.clone().into_sorted_vec().into_iter();
    entries.map(|Reverse(Ticket { total, to_go, x, y })| [total, to_go, x, y]).collect()
}
