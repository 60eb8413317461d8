fn main() {
    let partial = vec![(0, 3)];
    let mut frontier = Vec::new();
    for next in [(1, 3), (0, 2)] {
        let mut longer = partial;
        longer.push(next);
        frontier.push(longer);
    }
    println!("{frontier:?}");
}
