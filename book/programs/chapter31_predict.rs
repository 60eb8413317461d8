use std::thread;

fn main() {
    let mut wins = 0;
    thread::scope(|scope| {
        scope.spawn(|| wins += 1);
        scope.spawn(|| wins += 1);
    });
    println!("{wins}");
}
