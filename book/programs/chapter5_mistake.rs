fn hide(count: usize) -> Option<Vec<usize>> {
    if count > 900 {
        return None;
    }
    Some(Vec::new())
}

fn main() {
    match hide(3) {
        Some(chests) => println!("{chests:?}"),
    }
}
