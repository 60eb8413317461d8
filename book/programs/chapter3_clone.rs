fn main() {
    let row = vec!['~', '~'];
    let mut copy = row.clone();
    copy[0] = '@';
    println!("{row:?} {copy:?}");
}
