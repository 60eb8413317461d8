fn main() {
    let line = ['x', 'o', 'o', 'x', 'o', 'x'];
    println!("{:?}", &line[1..3]);
    println!("{}", line.windows(3).count());
    println!("{}", line[..2].windows(3).count());
}
