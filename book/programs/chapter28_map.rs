use std::collections::HashMap;

fn main() {
    let mut prices = HashMap::new();
    prices.insert("grass", 1);
    prices.insert("mud", 5);
    let old = prices.insert("mud", 3);

    println!("{} keys, and mud was {old:?}", prices.len());
    println!("{:?} and {:?}", prices.get("mud"), prices.get("ice"));
}
