use std::collections::HashSet;

fn main() {
    let jet = HashSet::from([(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3)]);
    let nose = jet[0];
    println!("The nose is at {nose:?}.");
}
