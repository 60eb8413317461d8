fn main() {
    let exact: f64 = 9.85;
    println!("{}", exact as usize);
    println!("{}", exact.round() as usize);
    println!("{}", 7 / 2);
}
