use std::collections::HashSet;

fn main() {
    let mut first = HashSet::new();
    for number in [3, 1, 3, 2, 1] {
        first.insert(number);
    }
    let second = HashSet::from([1, 2, 3]);
    println!("{} items, and equal: {}", first.len(), first == second);
}
