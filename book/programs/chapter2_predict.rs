fn main() {
    let mut list = vec![42, 5, 10, 42, 15, 42];
    list.remove(0);
    list.remove(1);
    println!("{list:?}");
}
