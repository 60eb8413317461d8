use std::collections::HashMap;

fn main() {
    let mut seen = HashMap::new();
    for (index, letter) in "GMMG".chars().enumerate() {
        seen.entry(letter).or_insert(index);
    }
    println!("{} {} {}", seen.len(), seen[&'G'], seen[&'M']);
}
