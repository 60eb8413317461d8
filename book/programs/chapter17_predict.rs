fn extend(start: &str) {
    if start.len() == 2 {
        println!("{start}");
        return;
    }
    extend(&format!("{start}x"));
    extend(&format!("{start}o"));
    println!("done with {start:?}");
}

fn main() {
    extend("");
}
