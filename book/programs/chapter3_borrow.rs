fn main() {
    let mut row = vec!['~', '~'];
    let look = &row;
    println!("{look:?}");
    let edit = &mut row;
    edit[0] = '@';
    println!("{row:?}");
}
