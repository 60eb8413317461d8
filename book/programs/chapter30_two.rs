fn shorter(a: &[u8], b: &[u8]) -> &[u8] {
    if a.len() <= b.len() { a } else { b }
}

fn main() {
    println!("{:?}", shorter(&[1, 3], &[1, 1, 1]));
}
