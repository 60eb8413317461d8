fn main() {
    let mut list = vec![42, 5, 10, 42, 15, 42];
    let mut index = 0;
    for &number in &list {
        if number == 42 {
            list.remove(index);
        }
        index += 1;
    }
}
