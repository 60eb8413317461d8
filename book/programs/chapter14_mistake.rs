mod rules {
    pub struct Board {
        general: (usize, usize),
    }

    pub fn new_board() -> Board {
        Board { general: (3, 0) }
    }
}

fn main() {
    let enemy = rules::new_board();
    println!("Fire at {:?}!", enemy.general);
}
