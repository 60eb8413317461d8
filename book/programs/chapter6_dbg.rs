fn main() {
    let dx: f64 = 9.0;
    let dy: f64 = 4.0;
    let exact = dbg!(dx * dx + dy * dy).sqrt();
    dbg!(exact);
    dbg!(exact.round() as usize);
}
