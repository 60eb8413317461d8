fn main() {
    let readings = [2, 7];
    let mut items = readings.iter();
    println!("{:?}", items.next());
    println!("{:?}", items.next());
    println!("{:?}", items.next());
}
