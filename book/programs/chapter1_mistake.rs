fn last_row(height: usize) -> usize {
    height - 1;
}

fn main() {
    println!("{}", last_row(15));
}
