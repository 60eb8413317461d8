fn three_alike(line: &[char]) -> Option<usize> {
    for x in 0..line.len() {
        if line[x] == line[x + 1] && line[x] == line[x + 2] {
            return Some(x);
        }
    }
    None
}

fn main() {
    println!("{:?}", three_alike(&['o', 'x', 'x', 'x']));
    println!("{:?}", three_alike(&['o', 'o', 'x', 'x']));
}
