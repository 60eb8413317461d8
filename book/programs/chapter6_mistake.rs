fn difference(device: usize, chest: usize) -> usize {
    chest - device
}

fn main() {
    println!("{}", difference(3, 5));
    println!("{}", difference(3, 0));
}
