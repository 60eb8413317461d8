use std::collections::BTreeMap;

fn main() {
    let mut gold = BTreeMap::new();
    for (diver, coins) in [("Mary", 5), ("Anne", 2), ("Mary", 4)] {
        let purse = gold.entry(diver).or_insert(0);
        *purse += coins;
    }
    for (diver, coins) in &gold {
        println!("{diver} has {coins}");
    }
}
