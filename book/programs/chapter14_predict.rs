use std::collections::HashSet;

fn main() {
    let destroyer = HashSet::from([0, 1, 2, 3]);
    let shots = [2, 2, 2, 2];

    let hits = shots.iter().filter(|&shot| destroyer.contains(shot)).count();
    println!("By counting: {}", hits == destroyer.len());
    println!("By sets: {}", destroyer.is_subset(&HashSet::from(shots)));
}
