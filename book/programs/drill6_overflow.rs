fn main() {
    let crates: u8 = 100;
    println!("{:?}", crates.checked_mul(2));
    println!("{:?}", crates.checked_mul(3));
    println!("{}", crates.saturating_mul(3));
    println!("{}", crates.wrapping_mul(3));
}
