fn main() {
    for word in ["42", "forty"] {
        let x: usize = word.parse().expect("players type numbers");
        println!("x is {x}");
    }
}
