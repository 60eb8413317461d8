use std::thread::sleep;
use std::time::{Duration, Instant};

fn slow_search(query: usize) -> usize {
    sleep(Duration::from_secs(1));
    query
}

fn main() {
    let clock = Instant::now();
    let answers = (0..1000).map(slow_search);
    println!("{} searches in {} seconds", answers.len(), clock.elapsed().as_secs());
}
