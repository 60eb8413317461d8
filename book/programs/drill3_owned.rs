fn spend(mut purse: Vec<usize>) {
    let coin = purse.remove(0);
    println!("spent {coin}, and {purse:?} is dropped");
}

fn main() {
    let purse = vec![1, 20, 5];
    spend(purse);
}
