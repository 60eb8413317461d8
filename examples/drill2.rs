// Drill 2: References

use gridquest::coordinates::Point; // The library's Point has an x and a y, just as ours has.

// Task 1: refill (write, 1 point)
// After `let mut air = 3; refill(&mut air, 4);`, `air` gives `7`. Write `refill`, which adds some
// air to a diver's tank, and returns nothing. Both numbers are `usize`s. A tank holds 10 at most,
// and the rest is lost.

fn refill(air: &mut usize, more: usize) {
    // `air` is the reference, and `*air` is the caller's number.
    *air += more;
    if *air > 10 {
        *air = 10;
    }
}

// End of task 1.

// Task 2: count_deeper (write, 1 point)
// `count_deeper(&[3, 9, 5], 4)` gives `2`. Write `count_deeper`, which borrows a slice of depths,
// and counts those that are greater than a limit. All the numbers are `usize`s.

fn count_deeper(depths: &[usize], limit: usize) -> usize {
    let mut count = 0;
    // Each item arrives as a `&usize`, and the pattern copies the number out.
    for &depth in depths {
        if depth > limit {
            count += 1;
        }
    }
    count
}

// End of task 2.

// Task 3: record (fix, 1 point)
// After `let mut log = vec![3]; record(&mut log, 8);`, `log` gives `[3, 8]`. `record` adds a depth
// at the end of the caller's list, unless that is 0. It does not compile.

// A slice cannot grow, not even a mutable one. Only the `Vec` itself can.
fn record(log: &mut Vec<usize>, depth: usize) {
    if depth > 0 {
        log.push(depth);
    }
}

// End of task 3.

// Task 4: sink (write, 1 point)
// After `let mut depths = vec![1, 5]; sink(&mut depths, 2);`, `depths` gives `[3, 7]`. Write
// `sink`, which adds a number to every depth in the caller's list. All the numbers are `usize`s.

// The length stays as it is, so a mutable slice is enough.
fn sink(depths: &mut [usize], by: usize) {
    for depth in depths.iter_mut() {
        *depth += by;
    }
}

// End of task 4.

// Task 5: drift (debug, 1 point)
// After `let mut chests = vec![Point { x: 1, y: 4 }]; drift(&mut chests, 0);`, `chests[0].x` gives
// `2`. The chest at that index should go one cell to the right. It compiles, but the chest stays
// where it was.

fn drift(chests: &mut [Point], index: usize) {
    // Without the `&mut`, this variable would be a copy of the point, and only that would move.
    let chest = &mut chests[index];
    chest.x += 1;
}

// End of task 5.

// Task 6: replace_first (fix, 1 point)
// After `let mut depths = vec![3, 5];`, `replace_first(&mut depths, 9)` gives `3`. It puts a new
// depth first in a list that is not empty, and returns the one that was there. The borrow checker
// refuses it.

fn replace_first(depths: &mut [usize], new: usize) -> usize {
    // A reference would point at the place that is about to change. A copy keeps the old number.
    let old = depths[0];
    depths[0] = new;
    old
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let mut air = 3;
    refill(&mut air, 4);
    println!("air: {air}");

    let mut depths = vec![3, 5];
    record(&mut depths, 8);
    sink(&mut depths, 2);
    println!("replaced: {}", replace_first(&mut depths, 1));
    println!("deeper than 4: {} of {depths:?}", count_deeper(&depths, 4));

    let mut chests = vec![Point { x: 1, y: 4 }];
    drift(&mut chests, 0);
    println!("chests: {chests:?}");
}
