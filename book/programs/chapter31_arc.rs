use std::sync::{Arc, Mutex};
use std::thread;

fn main() {
    let winners = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&winners);
    let handle = thread::spawn(move || shared.lock().unwrap().push("Forager"));
    handle.join().unwrap();
    println!("{:?}", winners.lock().unwrap());
}
