// Challenge 1: A fence

// Task 1: fence (write, 2 points)
// `fence(4, 3)` gives `14`. Write a function `fence` that takes the width and the height of a
// field, and returns the length of a fence around it. All three are of the type `usize`.

fn fence(width: usize, height: usize) -> usize {
    2 * (width + height)
}

// End of task 1.

fn main() {
    println!("A field of 4 by 3 needs {} metres of fence.", fence(4, 3));
}
