use std::collections::BinaryHeap;

fn main() {
    let mut frontier = BinaryHeap::new();
    for total in [8, 4, 10, 6] {
        frontier.push(total);
    }
    println!("The best total is {:?}.", frontier.pop());
}
