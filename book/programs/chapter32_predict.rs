macro_rules! twice {
    ($value:expr) => {
        [$value, $value]
    };
}

fn main() {
    let mut nuts = vec![3, 8, 12];
    println!("{:?}", twice!(nuts.pop()));
}
