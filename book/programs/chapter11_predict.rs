fn main() {
    let width = 4;
    let cells = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l'];
    let (x, y) = (5, 0);
    println!("{}", cells[y * width + x]);
}
