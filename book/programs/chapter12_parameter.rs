fn draw_row(width: usize, is_marked: impl Fn(usize) -> bool) -> String {
    (0..width).map(|x| if is_marked(x) { '*' } else { '.' }).collect()
}

fn main() {
    let device: usize = 5;
    println!("{}", draw_row(12, |x| x < 4));
    println!("{}", draw_row(12, |x| device.abs_diff(x) == 3));
}
