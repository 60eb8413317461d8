//! The start and the goal of a maze: the letters that mark them, or else two gaps in its border.

use crate::coordinates::Point;
use crate::grid::Grid;

const STARTS: [char; 3] = ['S', 'A', 'P'];
const GOALS: [char; 3] = ['E', 'B', 'G'];

pub fn is_end(mark: char) -> bool {
    STARTS.contains(&mark) || GOALS.contains(&mark)
}

pub fn find(marks: &Grid<char>, costs: &Grid<u8>) -> [Option<Point>; 2] {
    let open = || marks.size().points().filter(|&cell| costs[cell] > 0);
    if !open().any(|cell| is_end(marks[cell])) {
        return gaps(costs);
    }
    let once = |mark: &char| only(open().filter(|&cell| marks[cell] == *mark));
    let start = only(STARTS.iter().filter_map(once));
    // Pac-Man's goal in a maze is its one dot.
    let dot = || once(&'.').filter(|_| start.is_some_and(|cell| marks[cell] == 'P'));
    [start, only(GOALS.iter().filter_map(once)).or_else(dot)]
}

/// The middle of each gap, the higher first, if there are just two in a border that is mostly wall.
pub fn gaps(costs: &Grid<u8>) -> [Option<Point>; 2] {
    let (right, bottom) = (costs.size().width - 1, costs.size().height - 1);
    let half =
        (0..right).map(|x| Point::new(x, 0)).chain((0..bottom).map(|y| Point::new(right, y)));
    let opposite = half.clone().map(|cell| Point::new(right - cell.x, bottom - cell.y));
    let mut border: Vec<Point> = half.chain(opposite).collect();
    let first_wall = border.iter().position(|&cell| costs[cell] == 0).unwrap_or(0);
    border.rotate_left(first_wall);
    let mut gaps: Vec<_> = border.split(|&at| costs[at] == 0).filter(|g| !g.is_empty()).collect();
    gaps.sort_by_key(|gap| (gap[gap.len() / 2].y, gap[gap.len() / 2].x));
    let is_walled = right.min(bottom) > 0 && 2 * gaps.concat().len() < border.len();
    [0, 1].map(|end| (is_walled && gaps.len() == 2).then(|| gaps[end][gaps[end].len() / 2]))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
