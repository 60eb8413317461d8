//! Checks for challenge 31.

use std::collections::HashSet;
use std::sync::Mutex;
use std::thread::ThreadId;

use proptest::collection::vec;
use proptest::sample::select;

use super::yours;
use crate::check::meeting::Meeting;
use crate::check::*;

pub mod paint {
    use super::*;

    // Wanted: a function `paint` that takes two `usize`s and a closure from a `usize` to a
    // `String`, and returns a `Vec<String>`.
    fn _with_a_plain_closure() -> Vec<String> {
        yours::paint(1_usize, 1_usize, |y: usize| y.to_string())
    }

    // Wanted: a `paint` whose closure may borrow local variables, and need not be cloned.
    fn paint(height: usize, threads: usize, meeting: &Meeting) -> Vec<String> {
        let word = Mutex::new("row");
        yours::paint(height, threads, move |y: usize| {
            meeting.arrive();
            format!("{} {y}", word.lock().unwrap())
        })
    }

    /// The rows are in order and are made at the same time.
    pub fn check(task: Task) {
        let examples = [(4, 2), (5, 2), (1, 1), (2, 5), (9, 4)];
        task.check(examples, (1..12_usize, 1..5_usize), |case, (height, threads)| {
            case.show(format!("paint({height}, {threads}, |y| format!(\"row {{y}}\"))"));
            let meeting = Meeting::new();
            meeting.expect(height.min(threads).min(2));
            let expected: Vec<String> = (0..height).map(|y| format!("row {y}")).collect();
            same(format!("{expected:?}"), format!("{:?}", paint(height, threads, &meeting)))?;
            if meeting.failed() {
                return wrong("threads that work at the same time", "one row after another");
            }
            let calls = meeting.arrivals();
            same(format!("{height} calls"), format!("{} calls", calls.len()))?;
            match HashSet::<ThreadId>::from_iter(calls).len() {
                used if used > threads => wrong(format!("at most {threads} threads"), used),
                _ => Ok(()),
            }
        });
    }
}

pub mod scout {
    use super::*;

    static MEETING: Meeting = Meeting::new();

    // Wanted: a function `scout` that takes a `Vec<Patch>` and a `fn(Patch) -> usize`, and returns
    // the receiving end of a channel of `(usize, usize)`.
    fn scout(widths: &[usize]) -> std::sync::mpsc::Receiver<(usize, usize)> {
        fn width(patch: yours::Patch) -> usize {
            MEETING.arrive();
            patch.width as usize
        }
        let patch = |&width: &usize| yours::Patch { x: 0.0, y: 0.0, width: width as f64 };
        yours::scout(widths.iter().map(patch).collect::<Vec<_>>(), width)
    }

    /// It returns at once and every rating arrives.
    pub fn check(task: Task) {
        let examples = [vec![30, 10, 20], vec![], vec![7]];
        task.with_cases(150).check(examples, vec(0..50_usize, 0..6), |case, widths| {
            case.show(format!("scout, of patches whose ratings are {widths:?}"));
            // No rating is finished until all are begun, and `scout` has returned.
            MEETING.expect(widths.len() + 1);
            let receiver = scout(&widths);
            MEETING.arrive();
            let mut got: Vec<(usize, usize)> = receiver.iter().collect();
            got.sort();
            let expected: Vec<(usize, usize)> = widths.into_iter().enumerate().collect();
            same(format!("{expected:?}"), format!("{got:?}"))?;
            if MEETING.failed() {
                return wrong("a thread for each patch, and no waiting", "a wait for a rating");
            }
            Ok(())
        });
    }
}

pub mod census {
    use super::*;

    static MEETING: Meeting = Meeting::new();

    fn is_inside(symbol: char) -> bool {
        MEETING.arrive();
        symbol == '#'
    }

    // Wanted: a function `census` that takes a `Vec<String>` and a `fn(char) -> bool`, and returns
    // a `usize`.
    fn census(rows: &[&str]) -> usize {
        yours::census(rows.iter().map(|row| row.to_string()).collect::<Vec<_>>(), is_inside)
    }

    /// The rows are counted at the same time.
    pub fn check(task: Task) {
        let examples = [vec!["#.#", ".#."], vec![], vec!["##"]];
        let rows = vec(select(vec![".", "#", "#.#", "..#", "####"]), 0..6);
        task.with_cases(150).check(examples, rows, |case, rows| {
            case.show(format!("census({rows:?}, |symbol| symbol == '#')"));
            MEETING.expect(rows.len());
            same(rows.concat().matches('#').count(), census(&rows))?;
            if MEETING.failed() || MEETING.arrivals().len() < rows.concat().len() {
                return wrong("all the rows tested at the same time", "one row after another");
            }
            Ok(())
        });
    }
}
