fn main() {
    let mut row = vec!['@', '~'];
    let first = &row[0];
    row.push('~');
    println!("{first}");
}
