struct Game {
    supply: usize,
}

impl Game {
    fn add_device(&self) {
        self.supply += 1;
    }
}

fn main() {
    let game = Game { supply: 20 };
    game.add_device();
}
