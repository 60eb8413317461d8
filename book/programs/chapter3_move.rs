fn main() {
    let row = vec!['~', '~'];
    let mut kept = row;
    kept[0] = '@';
    println!("{kept:?}");
}
