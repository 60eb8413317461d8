fn main() {
    let row = vec!['~', '~', '~'];
    let mut ocean = vec![row.clone(), row];
    ocean[0][1] = '@';
    println!("{ocean:?}");
}
