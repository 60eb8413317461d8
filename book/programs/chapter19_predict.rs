fn main() {
    let mut head = Some("acorn");
    let first = head.take();
    let second = head.take();
    println!("{first:?} {second:?} {head:?}");
}
