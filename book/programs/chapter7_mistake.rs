enum Reading {
    Found,
    Distance(usize),
    OutOfRange,
}

fn is_warm(reading: Reading) -> bool {
    reading < 3
}

fn main() {
    println!("{}", is_warm(Reading::Distance(2)));
}
