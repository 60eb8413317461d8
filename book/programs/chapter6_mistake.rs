fn gap(device: usize, chest: usize) -> usize {
    chest - device
}

fn main() {
    println!("{}", gap(3, 5));
    println!("{}", gap(3, 0));
}
