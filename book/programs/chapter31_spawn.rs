use std::thread;

fn main() {
    let (mut first, mut second) = (vec![1, 2, 3], vec![10, 20]);
    let handle = thread::spawn(move || {
        first.push(4);
        first
    });
    second.push(30);
    let first = handle.join().unwrap();
    println!("{first:?} {second:?}");
}
