fn main() {
    let mut ocean = Vec::new();
    let mut row = Vec::new();
    for _ in 0..15 {
        for _ in 0..60 {
            row.push('~');
        }
        ocean.push(row);
    }
}
