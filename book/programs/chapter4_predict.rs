fn main() {
    for y in [7, 12, 100] {
        println!("{y:>2} ~~~ {y}");
    }
}
