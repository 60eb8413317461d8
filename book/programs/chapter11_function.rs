fn replace_all<T: Copy + PartialEq>(items: &[T], old: T, new: T) -> Vec<T> {
    let mut replaced = Vec::new();
    for &item in items {
        replaced.push(if item == old { new } else { item });
    }
    replaced
}

fn main() {
    println!("{:?}", replace_all(&[4, 7, 4], 4, 0));
    println!("{:?}", replace_all(&['~', '$'], '$', '~'));
}
