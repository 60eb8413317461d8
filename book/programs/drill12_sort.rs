fn main() {
    let mut fish = ["ray", "herring", "eel", "crab"];
    fish.sort();
    println!("{fish:?}");

    fish.sort_by_key(|name| name.len());
    println!("{fish:?}");

    fish.sort_by(|a, b| b.cmp(a));
    println!("{fish:?}");
}
