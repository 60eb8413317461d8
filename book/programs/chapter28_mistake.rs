use std::collections::HashMap;

fn main() {
    let mut costs = HashMap::from([((1, 1), 4)]);
    let here = &costs[&(1, 1)];
    for next in [(2, 1), (1, 2)] {
        costs.insert(next, here + 3);
    }
    println!("{} cells", costs.len());
}
