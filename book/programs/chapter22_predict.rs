use std::collections::VecDeque;

fn main() {
    let mut queue = VecDeque::from(['a', 'b']);
    queue.push_back('c');
    println!("{:?}", queue.pop_front());
    queue.push_back('d');
    println!("{:?}", queue.pop_front());
    println!("{queue:?}");
}
