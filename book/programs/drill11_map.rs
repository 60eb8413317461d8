use std::collections::HashMap;

fn main() {
    let mut ages: HashMap<String, u32> = HashMap::new();
    ages.insert("Anne".to_string(), 24);
    ages.insert("Jack".to_string(), 37);
    ages.insert("Anne".to_string(), 25);
    println!("{} sailors", ages.len());
    println!("{:?} and {:?}", ages.get("Anne"), ages.get("Mary"));
}
