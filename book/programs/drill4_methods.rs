fn main() {
    let entry = "  Two  gulls ";
    println!("[{}]", entry.trim());
    println!("[{}]", entry.to_lowercase());
    for word in entry.split_whitespace() {
        println!("[{word}]");
    }
    println!("[{:4}] [{:04}]", 7, 7);
}
