struct Board {
    shots: Vec<usize>,
}

impl Board {
    fn shots(&self) -> &[usize] {
        &self.shots
    }

    fn fire(&mut self, cell: usize) {
        self.shots.push(cell);
    }
}

fn main() {
    let mut board = Board { shots: vec![3] };
    let earlier = board.shots();
    board.fire(4);
    println!("That was shot {}.", earlier.len() + 1);
}
