fn main() {
    let mut row = String::from("~~~");
    row.push("@");
    println!("{row}");
}
