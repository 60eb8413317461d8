//! `DLList` beside the standard library's two lists that grow at both ends.

#[path = "common/quick.rs"]
mod quick;

use std::collections::{LinkedList, VecDeque};
use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use gridquest::dllist::DLList;

const LENGTH: u32 = 1000;

/// Times one job on all three lists. They share no trait, only the names of their methods, so it
/// takes a macro. Making the list that the job starts from is not timed, nor is dropping it.
macro_rules! compare {
    ($criterion:expr, $name:expr, $length:expr, |$list:ident| $job:expr) => {
        let mut group = $criterion.benchmark_group($name);
        compare!(group, DLList: $length, $list, $job);
        compare!(group, VecDeque: $length, $list, $job);
        compare!(group, LinkedList: $length, $list, $job);
        group.finish();
    };
    ($group:ident, $kind:ident: $length:expr, $list:ident, $job:expr) => {
        $group.bench_function(stringify!($kind), |bencher| {
            let fresh = || (0..$length).collect::<$kind<u32>>();
            bencher.iter_batched_ref(fresh, |$list| $job, BatchSize::NumIterations(16));
        });
    };
}

fn lists(criterion: &mut Criterion) {
    compare!(criterion, "list/add 1000 at the head", 0, |list| {
        (0..LENGTH).for_each(|item| list.push_front(black_box(item)))
    });
    compare!(criterion, "list/take 1000 and put them back", LENGTH, |list| {
        for _ in 0..LENGTH {
            let item = list.pop_front().expect("it is never empty");
            list.push_back(black_box(item));
        }
    });
    compare!(criterion, "list/look for a missing item", LENGTH, |list| {
        list.contains(black_box(&LENGTH))
    });
    compare!(criterion, "list/clone", LENGTH, |list| list.clone());
}

criterion_group! {
    name = benches;
    config = quick::criterion(500);
    targets = lists
}
criterion_main!(benches);
