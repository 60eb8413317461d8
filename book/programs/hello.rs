fn main() {
    let chests = 3;
    println!("Ahoy! There are {chests} chests to find.");
}
