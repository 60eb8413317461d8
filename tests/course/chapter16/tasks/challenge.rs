//! Checks for challenge 16.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

type Rows = Vec<Vec<u32>>;

/// A run of equal tiles merges two by two.
fn slid(line: &[u32]) -> Vec<u32> {
    let mut tiles = line.to_vec();
    tiles.retain(|&tile| tile != 0);
    let pairs = tiles.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(2));
    let mut merged: Vec<u32> = pairs.map(|pair| pair.iter().sum()).collect();
    merged.resize(line.len(), 0);
    merged
}

fn boards(tiles: impl Strategy<Value = u32> + Clone) -> impl Strategy<Value = Rows> {
    (1..5_usize).prop_flat_map(move |width| vec(vec(tiles.clone(), width), 1..5))
}

fn drawn(rows: &Rows) -> String {
    let line = |row: &Vec<u32>| row.iter().map(|tile| format!("{tile:>4}")).collect::<String>();
    let lines: Vec<String> = rows.iter().map(line).collect();
    if rows.is_empty() { "  (no rows)".into() } else { lines.join("\n") }
}

pub mod slide {
    use super::*;

    // Wanted: a function `slide` that takes a slice of `u32` and returns a `Vec` of `u32`.
    fn slide(line: &[u32]) -> Vec<u32> {
        yours::slide(line)
    }

    /// Tiles slide to the start and merge once.
    pub fn check(task: Task) {
        let examples = [vec![0, 2, 0, 4], vec![2, 0, 2, 4], vec![2, 2, 2, 0], vec![2; 4], vec![]];
        let lines = vec(prop::sample::select(vec![0, 2, 4, 8]), 0..8);
        task.check(examples, lines, |case, line| {
            case.show(format!("slide(&{line:?})"));
            same(format!("{:?}", slid(&line)), format!("{:?}", slide(&line)))
        });
    }
}

pub mod any_pair {
    use super::*;

    /// A type that implements no trait.
    struct Tile(u32);

    // Wanted: a function `any_pair` that takes a slice of `Vec`s and a closure, and returns a
    // `bool`. The closure takes references to two items, and may capture variables.
    fn on_numbers(rows: &[Vec<u32>], pair: (u32, u32)) -> bool {
        yours::any_pair(rows, |a: &u32, b: &u32| (*a, *b) == pair)
    }

    // Wanted: an `any_pair` that is generic over the type of the items, with no bound on it.
    fn on_tiles(rows: &[Vec<Tile>], pair: (u32, u32)) -> bool {
        yours::any_pair(rows, |a: &Tile, b: &Tile| (a.0, b.0) == pair)
    }

    /// Every pair of neighbours is tried in order.
    pub fn check(task: Task) {
        let examples = [
            vec![vec![1, 2]],
            vec![vec![1], vec![2]],
            vec![vec![2, 1], vec![1, 0]],
            vec![vec![0, 1], vec![2, 0]],
            vec![vec![0, 0, 1], vec![0, 0, 2]],
            vec![vec![0, 0], vec![0, 0], vec![0, 0], vec![1, 2]],
            vec![],
        ];
        let examples = examples.map(|rows| (rows, (1, 2)));
        task.check(examples, (boards(0..4_u32), (0..4_u32, 0..4_u32)), |case, (rows, pair)| {
            let (a, b) = pair;
            let closure = format!("|&a, &b| a == {a} && b == {b}");
            case.show(format!("any_pair with {closure} on these rows\n\n{}", drawn(&rows)));
            // In one long list, the item below is a row's length further on.
            let (all, width) = (rows.concat(), rows.first().map_or(1, Vec::len));
            let expected = (0..all.len()).filter(|&at| all[at] == a).any(|at| {
                all.get(at + width) == Some(&b) || ((at + 1) % width > 0 && all[at + 1] == b)
            });
            same(expected, on_numbers(&rows, pair))?;
            let tiles = |row: &Vec<u32>| row.iter().copied().map(Tile).collect();
            same(expected, on_tiles(&rows.iter().map(tiles).collect::<Vec<_>>(), pair))
        });
    }
}

pub mod is_stuck {
    use super::*;

    // Wanted: a function `is_stuck` that takes a slice of `Vec`s of `u32` and returns a `bool`.
    fn is_stuck(rows: &[Vec<u32>]) -> bool {
        yours::is_stuck(rows)
    }

    /// A board is stuck if no slide changes it.
    pub fn check(task: Task) {
        let examples = [[2, 4, 4, 2], [2, 2, 4, 8], [2, 4, 2, 8], [0, 2, 4, 8], [2, 4, 8, 0]];
        let examples = examples.map(|[a, b, c, d]| vec![vec![a, b], vec![c, d]]);
        let tiles = prop::sample::select(vec![2, 4, 8, 16, 32, 64, 128, 0]);
        let random =
            boards(tiles).prop_filter("a tile", |rows| rows.concat().iter().any(|&t| t > 0));
        task.check(examples, random, |case, rows| {
            case.show(format!("is_stuck for this board\n\n{}", drawn(&rows)));
            let columns = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect());
            let expected = rows.iter().cloned().chain(columns).all(|line| {
                let reversed: Vec<u32> = line.iter().rev().copied().collect();
                slid(&line) == line && slid(&reversed) == reversed
            });
            same(expected, is_stuck(&rows))
        });
    }
}
