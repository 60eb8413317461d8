fn main() {
    let exact: f64 = 9.85;
    println!("{}", exact as usize);
    println!("{}", exact.round() as usize);
    println!("{}", -exact as usize);

    let depth: usize = 300;
    println!("{}", depth as u8);
}
