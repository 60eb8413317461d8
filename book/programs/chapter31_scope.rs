use std::thread;

fn main() {
    let nuts = [4, 9, 7, 8];
    let (mut left, mut right) = (0, 0);
    thread::scope(|scope| {
        scope.spawn(|| left = nuts[..2].iter().sum());
        scope.spawn(|| right = nuts[2..].iter().sum());
    });
    println!("{left} + {right} nuts");
}
