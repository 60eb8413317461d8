fn all_different(chests: &[usize]) -> bool {
    for index in 1..chests.len() {
        if chests[index] == chests[index - 1] {
            return false;
        }
    }
    true
}

fn main() {
    println!("{}", all_different(&[4, 4, 9]));
    println!("{}", all_different(&[4, 9, 4]));
}
