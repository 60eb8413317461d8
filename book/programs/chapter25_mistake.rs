struct Countdown {
    fuel: usize,
}

impl Iterator for Countdown {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let mut fuel = self.fuel;
        fuel -= 1;
        if fuel == 0 { None } else { Some(fuel) }
    }
}

fn main() {
    let first: Vec<usize> = Countdown { fuel: 4 }.take(8).collect();
    println!("{first:?}");
}
