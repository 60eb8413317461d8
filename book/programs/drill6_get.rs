fn main() {
    let mut coins = vec![1, 20];
    coins.push(5);
    println!("{:?} and {:?}", coins.get(2), coins.get(3));

    if let Some(&coin) = coins.last() {
        println!("the last is {coin}");
    }
}
