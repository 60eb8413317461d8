struct Footprint {
    cell: (usize, usize),
    next: Option<Footprint>,
}

fn main() {}
