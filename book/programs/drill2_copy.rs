fn main() {
    let mut coins = vec![1, 20, 5];

    let mut copy = coins[0];
    copy += 100;
    println!("{copy} and {coins:?}");

    let place = &mut coins[0];
    *place += 100;
    println!("{coins:?}");
}
