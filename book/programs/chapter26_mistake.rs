use std::collections::BinaryHeap;

fn main() {
    let mut open_set = BinaryHeap::new();
    for f in [8, 4, 10, 6] {
        open_set.push(f);
    }
    if let Some(f) = open_set.pop() {
        println!("The best f is {f}.");
    }
}
