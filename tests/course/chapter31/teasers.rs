//! The answers to the teasers of chapter 31. Its page includes them from here.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::chapter::*;

fn take_next(pairings: &[Pairing], taken: &AtomicUsize) -> Option<Pairing> {
    let index = taken.fetch_add(1, Ordering::Relaxed);
    pairings.get(index).copied()
}

#[test]
fn two_threads_take_each_pairing_once() {
    let (pairings, taken) = (pairings(9, &[1, 2, 3]), AtomicUsize::new(0));
    let take_all = || std::iter::from_fn(|| take_next(&pairings, &taken)).collect::<Vec<_>>();
    let got = std::thread::scope(|scope| {
        let other = scope.spawn(take_all);
        [take_all(), other.join().unwrap()].concat()
    });
    assert!(got.len() == pairings.len() && pairings.iter().all(|pairing| got.contains(pairing)));
}
