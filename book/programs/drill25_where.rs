use std::ops::Sub;

fn print_gaps<L, N>(marks: L, start: N)
where
    L: IntoIterator<Item = N>,
    N: Copy + std::fmt::Debug + Sub<Output = N>,
{
    for mark in marks {
        println!("{:?}", mark - start);
    }
}

fn main() {
    print_gaps(4..6, 1);
    print_gaps([2.5], 0.25);
}
