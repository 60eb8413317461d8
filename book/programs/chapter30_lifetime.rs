fn main() {
    let first;
    {
        let nuts = vec![3, 8];
        first = &nuts[0];
    }
    println!("{first}");
}
