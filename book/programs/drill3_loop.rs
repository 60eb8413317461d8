fn main() {
    let purses = vec![vec![1, 20], vec![5]];
    for purse in purses {
        println!("{purse:?}");
    }
    println!("{} purses", purses.len());
}
