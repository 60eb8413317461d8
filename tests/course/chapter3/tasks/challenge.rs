//! Checks for challenge 3.

use gridquest::lists;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

type Rows = Vec<Vec<char>>;

/// The rows between two walls, starting on a new line.
fn picture(rows: &[Vec<char>]) -> String {
    if rows.is_empty() {
        return "no rows".to_string();
    }
    let lines = rows.iter().take(20).map(|row| format!("\n  |{}|", String::from_iter(row)));
    lines.collect()
}

fn any_rows() -> impl Strategy<Value = Rows> {
    (1..6_usize).prop_flat_map(|width| vec(vec(select(&['.', 'o']), width), 0..6))
}

pub mod tank {
    use super::*;

    // Wanted: a struct `Tank` with just two fields: `rows`, a `Vec` of `Vec`s of `char`, and
    // `spilled`, a `usize`.
    pub fn make(rows: Rows, spilled: usize) -> yours::Tank {
        yours::Tank { rows, spilled }
    }

    /// A tank holds its rows.
    pub fn check(task: Task) {
        task.check([], any_rows(), |case, rows| {
            case.show(format!("a Tank with these rows:{}", picture(&rows)));
            same(picture(&rows), picture(&make(rows.clone(), 0).rows))
        });
    }
}

pub mod pour {
    // Wanted: the struct of task 1.
    use super::tank::make;
    use super::*;

    // Wanted: a function `pour` that takes a mutable reference to a `Tank`, and then a `usize`.
    fn pour(rows: Rows, spilled: usize, x: usize) -> String {
        let mut tank = make(rows, spilled);
        yours::pour(&mut tank, x);
        describe(&tank.rows, tank.spilled)
    }

    fn describe(rows: &[Vec<char>], spilled: usize) -> String {
        format!("spilled is {spilled}, and the rows are{}", picture(rows))
    }

    /// A tank with a pile of sand of the given height in each column.
    fn rows(height: usize, piles: &[usize]) -> Rows {
        lists::table(piles.len(), height, |x, y| if height - y <= piles[x] { 'o' } else { '.' })
    }

    /// The pile on which a grain ends up: it rolls for as long as a neighbour is lower.
    fn last_pile(piles: &[usize], x: usize) -> usize {
        let is_lower = |&next: &usize| piles.get(next).is_some_and(|&pile| pile < piles[x]);
        let lower = [x.wrapping_sub(1), x + 1].into_iter().find(is_lower);
        lower.map_or(x, |next| last_pile(piles, next))
    }

    /// A grain falls and rolls until it is stuck.
    pub fn check(task: Task) {
        let examples = [
            (3, vec![0, 0, 0], 1, 0),
            (3, vec![0, 1, 0], 1, 0),
            (3, vec![1, 1, 0], 1, 0),
            (3, vec![1, 1, 1], 1, 0),
            (2, vec![1, 2, 1], 1, 0),
        ];
        let random = (1..5_usize, 1..7_usize).prop_flat_map(|(height, width)| {
            (Just(height), vec(0..=height, width), 0..width, 0..3_usize)
        });
        task.check(examples, random, |case, (height, mut piles, x, spilled)| {
            let before = rows(height, &piles);
            case.show(format!("pour at x = {x}, when {}", describe(&before, spilled)));
            let is_spilled = piles[x] == height;
            if !is_spilled {
                let last = last_pile(&piles, x);
                piles[last] += 1;
            }
            let expected = describe(&rows(height, &piles), spilled + usize::from(is_spilled));
            same(expected, pour(before, spilled, x))
        });
    }
}

pub mod without_full_rows {
    use super::*;

    // Wanted: a function `without_full_rows` that takes a `Vec<Vec<char>>`, and returns one.
    fn without_full_rows(rows: Rows) -> Rows {
        yours::without_full_rows(rows)
    }

    /// The rows with room are moved and not copied.
    pub fn check(task: Task) {
        let examples = [vec![vec!['.', 'o'], vec!['o', 'o']], vec![vec!['o', 'o', 'o', '.']]];
        task.check(examples, any_rows(), |case, mut rows| {
            case.show(format!("without_full_rows for these rows:{}", picture(&rows)));
            let mut expected = rows.clone();
            expected.retain(|row| row.contains(&'.'));
            // A row that is moved keeps its spare room, and a copy has none.
            rows.iter_mut().for_each(|row| row.reserve(100));
            let kept = without_full_rows(rows);
            same(picture(&expected), picture(&kept))?;
            case.end();
            let is_copied = every_time(|| {
                let long = vec![vec!['.'; 1000]];
                memory_use(|| without_full_rows(long)).1.bytes_allocated > 1000
            });
            if is_copied || kept.iter().any(|row| row.capacity() < 100) {
                return wrong("the same rows, moved to the new list", "copies of them");
            }
            Ok(())
        });
    }
}
