fn main() {
    let mut coins = vec![1, 20, 5];
    for pile in coins.iter_mut() {
        *pile *= 10;
    }
    println!("{coins:?}");
}
