struct Rings {
    moves: usize,
}

impl Iterator for Rings {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.moves += 1;
        println!("working on ring {}", self.moves);
        Some(4 * self.moves)
    }
}

fn main() {
    let mut rings = Rings { moves: 0 };
    println!("made");
    println!("{:?}", rings.find(|&cells| cells > 10));
}
