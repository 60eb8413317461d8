fn main() {
    let name = "Zoë";
    println!("{} bytes, {} characters", name.len(), name.chars().count());
    println!("{}", &name[0..2]);
    println!("{}", &name[0..3]);
}
