fn is_low(air: &usize) -> bool {
    *air < 5
}

fn breathe(air: &mut usize) {
    *air -= 1;
}

fn main() {
    let mut air = 5;
    breathe(&mut air);
    println!("Air: {air}. Low: {}.", is_low(&air));
}
